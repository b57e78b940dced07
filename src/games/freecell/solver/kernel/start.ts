// Sets out the position that searches start from: card by card, or as a numbered deal.
import { BOARD_BYTES, Board, COLUMNS, Origin } from './board';
import { Cards, DECK_SIZE, LANE, SUITS, TABLE } from './cards';
import { Evaluation } from './evaluation';
import { Moves } from './moves';

const START = memory.data(BOARD_BYTES, 16);
const UNDEALT = memory.data(DECK_SIZE);

export function startBoard(): Board {
  return changetype<Board>(START);
}

/** Sets a board to the start, with the safe cards sent home and the cost of the weights now in use. */
export function copySettledStart(board: Board): void {
  board.copy(startBoard());
  board.cardCost = Evaluation.ofCards(board);
  Moves.settle(board);
}

export function clearBoard(cells: i32): void {
  memory.fill(START, 0, BOARD_BYTES);
  startBoard().cellCount = cells;
  Origin.clear();
}

export function putInCell(card: i32): void {
  startBoard().away |= Cards.only(card);
}

export function putHome(card: i32): void {
  startBoard().away |= Cards.only(card);
  startBoard().first |= Cards.only(card);
}

export function putInColumn(card: i32, column: i32): void {
  const board = startBoard();
  const self = Cards.only(card);
  const under = board.pile(column);
  const base = under ? Cards.first(board.tops & under) : TABLE;
  Origin.record(card, base, under | self);
  board.setBase(card, base);
  board.setPile(column, under | self);
  board.setColumnOf(card, column);
  board.tops = (board.tops & ~under) | self;
  board.unmoved |= self;
}

/** Microsoft's deal, as in rules/board.ts. A range of deals would spend most of its time dealing out there. */
export function dealBoard(deal: f64, cells: i32): void {
  const number = u64(deal);
  let state = u32(number);
  clearBoard(cells);
  for (let index = 0; index < DECK_SIZE; index++) {
    // The deck's suits run clubs, diamonds, hearts, spades, and the lanes have the last two the other way round.
    const suit = index % SUITS;
    store<u8>(index, (suit ^ (suit >> 1)) * LANE + index / SUITS + 1, UNDEALT);
  }
  for (let left = DECK_SIZE; left > 0; left--) {
    state = 214013 * state + 2531011;
    const high = state >> 16;
    const draw = number >> 32 ? high + 1 : number >> 31 ? high | 0x8000 : high & 0x7fff;
    const index = draw % u32(left);
    putInColumn(load<u8>(index, UNDEALT), (DECK_SIZE - left) % COLUMNS);
    store<u8>(index, load<u8>(left - 1, UNDEALT), UNDEALT);
  }
}
