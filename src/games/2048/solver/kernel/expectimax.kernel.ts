// Expectimax whose depth is a `reach`, in bits. A line spends reach on how unlikely its new tiles are, and on
// how far its moves fall short of the best. So the search goes deep where the board is crowded and play is forced.
import { Board } from './board';
import { evaluate } from './network';

export { countWeights } from './features';
export { createNetwork, weights } from './network';

const CHANCE_OF_FOUR: f32 = 0.1;
/** What a line pays for each move, and for a 4 in place of a 2. */
const MOVE_COST: f32 = 1.5;
const FOUR_COST: f32 = 3;
/** What it pays for each unit of value by which a move lags. */
const BITS_PER_VALUE: f32 = 0.04;

// An entry of the transposition table holds a board that has slid:
//
//   | board: u64 | value: f32 | search number: u16 | reach in 16ths, rounded up: u16 |
const ENTRY_BYTES = 16;
const TABLE_BITS = 16;
const TABLE_BYTES = ENTRY_BYTES << TABLE_BITS;
const REACH_UNITS: f32 = 16;
const table = (heap.alloc(TABLE_BYTES + ENTRY_BYTES) + ENTRY_BYTES - 1) & ~(ENTRY_BYTES - 1);
let searchNumber: u16 = 0;

/** The base 2 logarithm of each number of gaps. */
const GAP_COSTS = memory.data<f32>([0, 0, 1, 1.6, 2, 2.3, 2.6, 2.8, 3, 3.2, 3.3, 3.5, 3.6, 3.7, 3.8, 3.9]);

let root: u64 = 0;
/** The boards whose moves were tried since the search began. */
export let nodes: u32 = 0;

class Table {
  @inline static entryFor(board: u64): usize {
    return table + <usize>(((board ^ (board >> 29)) * 0x9e3779b97f4a7c15) >> (64 - TABLE_BITS)) * ENTRY_BYTES;
  }

  @inline static holds(entry: usize, board: u64): bool {
    return load<u64>(entry) === board && load<u16>(entry, 12) === searchNumber;
  }

  @inline static keep(entry: usize, board: u64, value: f32, reach: u16): f32 {
    store<u64>(entry, board);
    store<f32>(entry, value, 8);
    store<u16>(entry, searchNumber, 12);
    store<u16>(entry, reach, 14);
    return value;
  }

  /** The best that is known without searching, or 0 if the move was illegal. */
  @inline static guess(slid: u64, board: u64): f32 {
    if (slid === board) return 0;
    const entry = Table.entryFor(slid);
    return Table.holds(entry, slid) ? load<f32>(entry, 8) : Table.keep(entry, slid, evaluate(slid), 0);
  }

  /** Improves on a guess, if it is close enough to the best so far to deserve a search. */
  @inline static refine(slid: u64, guess: f32, best: f32, reach: f32): f32 {
    const left = reach - max<f32>(0, best - guess) * BITS_PER_VALUE;
    return left > 0 && guess > 0 ? averageOverTiles(slid, left) : guess;
  }
}

/** 0 if there is no move. */
function bestOverMoves(board: u64, reach: f32): f32 {
  nodes++;
  const up = Board.slide(board, 0);
  const left = Board.slide(board, 1);
  const down = Board.slide(board, 2);
  const right = Board.slide(board, 3);
  const upGuess = Table.guess(up, board);
  const leftGuess = Table.guess(left, board);
  const downGuess = Table.guess(down, board);
  const rightGuess = Table.guess(right, board);
  const top = max(max(upGuess, leftGuess), max(downGuess, rightGuess));
  if (reach <= 0 || top === 0) return top;

  // The favourite goes first: if it disappoints, the others get more reach.
  const favourite = top === upGuess ? up : top === leftGuess ? left : top === downGuess ? down : right;
  let best = averageOverTiles(favourite, reach);
  if (up !== favourite) best = max(best, Table.refine(up, upGuess, best, reach));
  if (left !== favourite) best = max(best, Table.refine(left, leftGuess, best, reach));
  if (down !== favourite) best = max(best, Table.refine(down, downGuess, best, reach));
  if (right !== favourite) best = max(best, Table.refine(right, rightGuess, best, reach));
  return best;
}

function averageOverTiles(slid: u64, reach: f32): f32 {
  const entry = Table.entryFor(slid);
  const units = <u16>ceil(reach * REACH_UNITS);
  if (Table.holds(entry, slid) && load<u16>(entry, 14) >= units) return load<f32>(entry, 8);
  const count = Board.countGaps(slid);
  const left = reach - MOVE_COST - load<f32>(GAP_COSTS + count * 4);
  let sum: f32 = 0;
  for (let gaps = Board.gaps(slid); gaps !== 0; gaps &= gaps - 1) {
    const two = gaps & -gaps;
    sum += (1 - CHANCE_OF_FOUR) * bestOverMoves(slid | two, left);
    sum += CHANCE_OF_FOUR * bestOverMoves(slid | (two << 1), left - FOUR_COST);
  }
  return Table.keep(entry, slid, sum / <f32>count, units);
}

/** Forgets earlier searches, so that an answer depends on the board alone. The halves are two rows each. */
export function startSearch(top: u32, bottom: u32): void {
  root = ((<u64>bottom) << 32) | top;
  nodes = 0;
  if (++searchNumber === 0) memory.fill(table, 0, TABLE_BYTES);
}

/** The value of a legal move. `shortfall` is how far it was last seen to lie behind the best. */
export function rateMove(move: i32, reach: f32, shortfall: f32): f32 {
  const slid = Board.slide(root, move);
  const guess = Table.guess(slid, root);
  const left = reach - shortfall * BITS_PER_VALUE;
  return left > 0 ? averageOverTiles(slid, left) : guess;
}
