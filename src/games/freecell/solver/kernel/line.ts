// Writes out the way to a node as single-card moves, with the safe moves home that the search made unsaid.
import { BOARD_BYTES, Board } from './board';
import { Cards, CELL, HOME, LANE, TABLE } from './cards';
import { Moves, Runs } from './moves';
import { Node, SearchState } from './nodes';
import { startBoard } from './start';

/** A line has no limit on its length, so the moves are handed over one by one. */
declare function addMove(card: i32, target: i32): void;

const BOARD = memory.data(BOARD_BYTES, 16);
/** The run being moved, by rank. */
const RUN = memory.data(LANE);

function runCard(rank: i32): i32 {
  return load<u8>(rank, RUN);
}

/** Moves `length` cards of the run, from rank `head` down. */
function writeRun(head: i32, length: i32, target: i32, cells: i32, columns: i32): void {
  const parked = Runs.parked(length, cells, columns);
  if (parked > 0) {
    const tail = head - (length - parked);
    writeRun(tail, parked, TABLE, cells, columns - 1);
    writeRun(head, length - parked, target, cells, columns - 1);
    writeRun(tail, parked, runCard(tail + 1), cells, columns - 1);
    return;
  }
  for (let rank = head - length + 1; rank < head; rank++) addMove(runCard(rank), CELL);
  addMove(runCard(head), target);
  for (let rank = head - 1; rank > head - length; rank--) addMove(runCard(rank), runCard(rank + 1));
}

function writeMove(board: Board, card: i32, target: i32): void {
  const run = Cards.only(card) | board.over(card);
  for (let rest = run; rest; rest &= rest - 1)
    store<u8>(Cards.rank(Cards.first(rest)), Cards.first(rest), RUN);
  writeRun(Cards.rank(card), Cards.count(run), target, board.emptyCells, Runs.spareColumns(board, target));
  Moves.make(board, card, target);
}

/** The lowest card goes first, so that the stacks rise evenly. */
function writeSafeMoves(board: Board): void {
  for (let safe = Moves.safe(board); safe; safe = Moves.safe(board)) {
    writeMove(board, Cards.first(safe & Cards.lowerThan(Cards.lowestRank(safe) + 1)), HOME);
  }
}

/** Hands the line to `SearchState.end` to `addMove`. The nodes on it have left their queues, so `next` is free. */
export function writeLine(): void {
  const board = changetype<Board>(BOARD);
  let node = SearchState.end;
  let first: Node | null = null;
  while (node) {
    node.next = first;
    first = node;
    node = node.parent;
  }
  board.copy(startBoard());
  while (first) {
    if (first.parent) writeMove(board, Moves.card(first.move), Moves.target(first.move));
    writeSafeMoves(board);
    first = first.next;
  }
}
