// A move takes a card, with the run on it, to a target:
//
//   bit   15 ...... 8  7 ....... 0
//           target        card
import { Board, Origin } from './board';
import { Cards, CELL, DECK, HOME, LANE_STARTS, TABLE } from './cards';
import { Evaluation, LOOSE, ON_TABLE, STACKED } from './evaluation';

/** More than 52 cards with three targets each, and the cells and suit stacks, could make. */
const MOST_MOVES = 192;
const LIST = memory.data(MOST_MOVES * 2, 2);
const ACES_AND_TWOS = (LANE_STARTS << 1) | (LANE_STARTS << 2);

export class Moves {
  @inline static of(card: i32, target: i32): i32 {
    return card | (target << 8);
  }

  @inline static card(move: i32): i32 {
    return move & 0xff;
  }

  @inline static target(move: i32): i32 {
    return move >> 8;
  }

  /** One of the moves that `list` found. */
  @inline static at(index: i32): i32 {
    return load<u16>(index << 1, LIST);
  }

  @inline private static add(count: i32, cards: u64, target: i32): i32 {
    let end = count;
    for (let rest = cards; rest; rest &= rest - 1)
      store<u16>(end++ << 1, Moves.of(Cards.first(rest), target), LIST);
    return end;
  }

  /** The cards in columns that head a run of at most this length. */
  @inline private static heads(board: Board, length: i32): u64 {
    let heads: u64 = 0;
    for (let layer = board.tops, left = length; layer !== 0 && left > 0; left--) {
      heads |= layer;
      layer = board.basesOf(layer);
    }
    return heads;
  }

  /**
   * Lists the moves of a card or a run, the likeliest last, and returns their number. Each set holds the cards
   * that may go to one kind of target. It leaves out the move of a whole column to an empty one, which changes nothing.
   */
  static list(board: Board, toCard: u64, toCell: u64, toTable: u64, toHome: u64): i32 {
    const tops = board.tops;
    const inCells = board.inCells;
    const capacity = (board.emptyCells + 1) << board.emptyColumns;
    let count = 0;
    if (board.emptyCells > 0) count = Moves.add(count, tops & toCell, CELL);
    if (board.emptyColumns > 0 && toTable) {
      count = Moves.add(
        count,
        (inCells | Moves.heads(board, capacity >> 1)) & ~board.onTable & toTable,
        TABLE,
      );
    }
    const movable = (inCells | Moves.heads(board, capacity)) & toCard;
    for (let bases = tops & Cards.parents(movable); bases; bases &= bases - 1) {
      count = Moves.add(count, movable & Cards.children(bases & -bases), Cards.first(bases));
    }
    return Moves.add(count, (tops | inCells) & board.wanted & toHome, HOME);
  }

  @inline static listAll(board: Board): i32 {
    return Moves.list(board, DECK, DECK, DECK, DECK);
  }

  /**
   * The free cards that can go home at no loss. A card is worth keeping only to hold its children. It is
   * safe if they are home, or if they and their own children can go home as soon as they are free.
   */
  @inline static safe(board: Board): u64 {
    const home = board.home | LANE_STARTS;
    const twins = rotl<u64>(home, 32);
    const otherColour = rotl<u64>(home & twins, 16);
    const safe = ACES_AND_TWOS | (otherColour << 1) | ((otherColour << 2) & (twins << 3));
    return safe & board.wanted & (board.tops | board.inCells);
  }

  /** Takes a card and its followers out of their column. */
  @inline private static lift(board: Board, card: i32, followers: u64): void {
    const self = Cards.only(card);
    const run = self | followers;
    const column = board.columnOf(card);
    const under = board.pile(column) & ~run;
    const footing = Evaluation.footingOf(board, self);
    let cost = Evaluation.inColumn(card, footing, under);
    for (let rest = followers; rest; rest &= rest - 1)
      cost += Evaluation.inColumn(Cards.first(rest), STACKED, under);
    const base = footing === LOOSE ? Cards.only(Origin.base(card)) : board.basesOf(self);
    board.cardCost -= cost;
    board.setPile(column, under);
    board.tops = (board.tops & ~run) | base;
    board.unmoved &= ~run;
    board.first &= ~self;
    board.second &= ~self;
  }

  @inline private static emptyColumn(board: Board): i32 {
    let column = 0;
    while (board.pile(column)) column++;
    return column;
  }

  /** Lays a card and its followers on a card or on the table. */
  @inline private static lay(board: Board, card: i32, followers: u64, base: i32): void {
    const column = base === TABLE ? Moves.emptyColumn(board) : board.columnOf(base);
    const under = board.pile(column);
    let cost = Evaluation.inColumn(card, base === TABLE ? ON_TABLE : STACKED, under);
    board.setColumnOf(card, column);
    for (let rest = followers; rest; rest &= rest - 1) {
      cost += Evaluation.inColumn(Cards.first(rest), STACKED, under);
      board.setColumnOf(Cards.first(rest), column);
    }
    board.cardCost += cost;
    board.setPile(column, under | Cards.only(card) | followers);
    board.setBase(card, base);
  }

  /** Makes a legal move. */
  @inline static make(board: Board, card: i32, target: i32): void {
    const self = Cards.only(card);
    const followers = Cards.rank(target) !== 0 || target === TABLE ? board.over(card) : 0;
    const end = followers ? board.tops & followers : self;
    if (board.away & self) {
      board.away ^= self;
      board.cardCost -= Evaluation.inCell(card);
    } else {
      Moves.lift(board, card, followers);
    }
    if (target === HOME) {
      board.away |= self;
      board.first |= self;
    } else if (target === CELL) {
      board.away |= self;
      board.cardCost += Evaluation.inCell(card);
    } else {
      Moves.lay(board, card, followers, target);
      board.tops = (board.tops & ~Cards.only(target)) | end;
    }
  }

  /** Sends home all that is safe. */
  @inline static settle(board: Board): void {
    for (let safe = Moves.safe(board); safe; safe = Moves.safe(board))
      Moves.make(board, Cards.first(safe), HOME);
  }
}

// A run moves one card at a time, through the empty cells and columns. This is the scheme of rules/moves.ts.

export class Runs {
  /** How many cards at the end of a run must wait in a spare column: none if the cells are enough. */
  @inline static parked(length: i32, cells: i32, columns: i32): i32 {
    return length <= cells + 1 ? 0 : max(1, length - ((cells + 1) << (columns - 1)));
  }

  @inline static spareColumns(board: Board, target: i32): i32 {
    return board.emptyColumns - i32(target === TABLE);
  }

  private static countMoves(length: i32, cells: i32, columns: i32): i32 {
    const parked = Runs.parked(length, cells, columns);
    if (parked === 0) return 2 * length - 1;
    return (
      2 * Runs.countMoves(parked, cells, columns - 1) + Runs.countMoves(length - parked, cells, columns - 1)
    );
  }

  /** The single moves that a move takes. Going home is free, since every solution does that once a card. */
  @inline static price(board: Board, move: i32): i32 {
    const target = Moves.target(move);
    if (target === HOME) return 0;
    const length = 1 + Cards.count(board.over(Moves.card(move)));
    return length === 1 ? 1 : Runs.countMoves(length, board.emptyCells, Runs.spareColumns(board, target));
  }
}
