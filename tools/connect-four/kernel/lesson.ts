// A lesson is a position that the search met, the target that it had to reach there, and what each move cost.
import { Bits, BOARD, BOTTOM, COLUMNS } from '../../../src/games/connect-four/solver/kernel/bits';
import { Lines } from '../../../src/games/connect-four/solver/kernel/lines';
import { prepareRatings, rateMove } from '../../../src/games/connect-four/solver/kernel/network';
import { nodes, probe, stopped } from '../../../src/games/connect-four/solver/kernel/search';
import {
  ENTRY_BYTES,
  Entry,
  FIRST_KEY,
  SECOND_KEY,
  setTable,
  UNBOUNDED,
} from '../../../src/games/connect-four/solver/kernel/table';

/** A move that costs this many times the cheapest is not searched to the end. */
const PATIENCE: f64 = 1.8;
const MIN_WORK = 3;

/** 64 bytes: these fields, and then an f32 for each column. */
@unmanaged
export class Lesson {
  mine: u64;
  theirs: u64;
  empty: u64;
  target: i32;
  /** The nodes that the cheapest move took. */
  cheapest: f32;

  /** Nodes to prove that the move in a column reaches the target; infinite if it fails or is far too costly. */
  @inline cost(column: i32): f32 {
    return load<f32>(changetype<usize>(this) + 4 * column, offsetof<Lesson>());
  }

  @inline setCost(column: i32, cost: f32): void {
    store<f32>(changetype<usize>(this) + 4 * column, cost, offsetof<Lesson>());
  }

  get moves(): u64 {
    return Bits.safeMoves(this.empty, Lines.threats(this.theirs, this.empty));
  }
}

function pickFavourite(lesson: Lesson, moves: u64): u64 {
  prepareRatings(lesson.mine, lesson.theirs, lesson.empty, lesson.target);
  let favourite: u64 = 0;
  let best = i32.MIN_VALUE;
  for (let rest = moves; rest; rest &= rest - 1) {
    const rating = rateMove(lesson.mine, lesson.theirs, lesson.empty, Bits.lowest(rest));
    if (rating > best) favourite = Bits.lowest(rest);
    best = max(best, rating);
  }
  return favourite;
}

/** Searches each move from an empty table, so that none profits from the one before. */
function measure(lesson: Lesson, maxNodes: f64, spareTable: usize): bool {
  let cap = maxNodes;
  lesson.cheapest = Infinity;
  for (let column = 0; column < COLUMNS; column++) lesson.setCost(column, Infinity);
  for (let moves = lesson.moves; moves; ) {
    const move = pickFavourite(lesson, moves);
    moves ^= move;
    const bytes = (usize(cap) + 8) * ENTRY_BYTES;
    memory.fill(spareTable, 0, bytes);
    setTable(spareTable, bytes);
    const before = nodes;
    const score = -probe(
      lesson.theirs,
      lesson.mine | move,
      lesson.empty ^ move,
      1 - lesson.target,
      cap,
      false,
    );
    if (stopped || score < lesson.target) continue;
    const cost = f32(nodes - before + 1);
    lesson.setCost(Bits.columnOf(move), cost);
    lesson.cheapest = min(lesson.cheapest, cost);
    cap = min(cap, PATIENCE * cost);
  }
  return lesson.cheapest < Infinity;
}

/** As a logarithm. It is 0 for an entry that teaches nothing, being tiny or having reached no target. */
export function workOf(entry: usize): i32 {
  const work = Entry.work(load<u64>(entry, 8));
  return Entry.lower(load<u64>(entry)) > -UNBOUNDED && work >= MIN_WORK ? work : 0;
}

/** Turns an entry of the table into a lesson. False if there was no choice to learn from. */
export function writeLesson(entry: usize, lesson: Lesson, spareTable: usize): bool {
  const first = load<u64>(entry) & FIRST_KEY;
  // The highest bit of each column marks its top, and everything under that bit is filled.
  const filled = Bits.atOrBelow((first >> 1) & BOARD);
  lesson.mine = first ^ (filled + BOTTOM);
  lesson.theirs = load<u64>(entry, 8) & SECOND_KEY;
  lesson.empty = BOARD ^ filled;
  lesson.target = Entry.lower(load<u64>(entry));
  return Bits.hasSeveral(lesson.moves) && measure(lesson, f64(16 << workOf(entry)), spareTable);
}
