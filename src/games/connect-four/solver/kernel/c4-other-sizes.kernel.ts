// Null-window alpha-beta for boards other than the standard one: safe moves only, ordered by the threats
// that they make. It answers the same question as search.ts.
//
//   memory: | a list of rated moves for each count of empty cells | the table … |
import { columns, rows, Shape } from './shape';

export { setShape } from './shape';

const RATED_MOVE_BYTES: usize = 32;
const FRAME_BYTES: usize = 16 * RATED_MOVE_BYTES;
export const TABLE: usize = 0x10000;
const ENTRY_BYTES: usize = 24;
/** More than any distance from the centre. */
const THREAT_RATING = 32;
const UNBOUNDED = 127;

@unmanaged
class RatedMove {
  cell: u64;
  replies: u64;
  rating: i32;
}

@unmanaged
class Entry {
  mine: u64;
  empty: u64;
  lower: i32;
  upper: i32;
}

export let nodes: u64 = 0;
export let stopped = false;
let nodeLimit: u64 = 0;
let buckets: u64 = 1;
let table = TABLE;

export function setTable(address: usize, bytes: usize): void {
  table = address;
  buckets = bytes / (2 * ENTRY_BYTES);
}

/** Where a position is or belongs. A bucket's first entry keeps the emptiest board, and its second the latest. */
function findEntry(mine: u64, empty: u64): Entry {
  const mixed = mine * 0x9e3779b97f4a7c15 + empty * 0xc2b2ae3d27d4eb4f;
  const hash = ((mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15) >> 32;
  const bucket = table + usize((hash * buckets) >> 32) * 2 * ENTRY_BYTES;
  const first = changetype<Entry>(bucket);
  const second = changetype<Entry>(bucket + ENTRY_BYTES);
  if (second.mine === mine && second.empty === empty) return second;
  return popcnt(empty) >= popcnt(first.empty) ? first : second;
}

function save(mine: u64, empty: u64, target: i32, score: i32): void {
  const entry = findEntry(mine, empty);
  if (entry.mine !== mine || entry.empty !== empty) {
    entry.mine = mine;
    entry.empty = empty;
    entry.lower = -UNBOUNDED;
    entry.upper = UNBOUNDED;
  }
  if (score >= target) entry.lower = score;
  else entry.upper = score;
}

/** Writes the moves into the frame, best first, and returns the end of the list. */
function sortMoves(frame: usize, mine: u64, empty: u64, moves: u64): usize {
  let end = frame;
  for (let rest = moves; rest; rest &= rest - 1, end += RATED_MOVE_BYTES) {
    const cell = rest & (0 - rest);
    const threats = Shape.threats(mine | cell, empty ^ cell);
    const replies = Shape.safeMoves(empty ^ cell, threats);
    const offCentre = abs(2 * (i32(ctz(cell)) / rows) - (columns - 1));
    const rating = replies ? i32(popcnt(threats)) * THREAT_RATING - offCentre : i32.MAX_VALUE;
    let at = end;
    for (
      ;
      at > frame && changetype<RatedMove>(at - RATED_MOVE_BYTES).rating < rating;
      at -= RATED_MOVE_BYTES
    ) {
      v128.store(at, v128.load(at - RATED_MOVE_BYTES));
      changetype<RatedMove>(at).rating = changetype<RatedMove>(at - RATED_MOVE_BYTES).rating;
    }
    const move = changetype<RatedMove>(at);
    move.cell = cell;
    move.replies = replies;
    move.rating = rating;
  }
  return end;
}

/** The mover has no win in one, and these safe moves. */
function search(mine: u64, theirs: u64, empty: u64, moves: u64, target: i32): i32 {
  const emptyCount = i32(popcnt(empty));
  if (!moves) return -(emptyCount >> 1);
  if (emptyCount <= 2) return 0;
  const worst = 1 - (emptyCount >> 1);
  const soonest = (emptyCount - 1) >> 1;
  if (worst >= target) return worst;
  if (soonest < target) return soonest;

  const entry = findEntry(mine, empty);
  if (entry.mine === mine && entry.empty === empty) {
    if (entry.lower >= target) return entry.lower;
    if (entry.upper < target) return entry.upper;
  }
  if (nodes++ >= nodeLimit) stopped = true;

  const frame = usize(emptyCount) * FRAME_BYTES;
  const end = sortMoves(frame, mine, empty, moves);
  let best = -UNBOUNDED;
  for (let at = frame; at < end && best < target && !stopped; at += RATED_MOVE_BYTES) {
    const move = changetype<RatedMove>(at);
    best = max(best, -search(theirs, mine | move.cell, empty ^ move.cell, move.replies, 1 - target));
  }
  if (!stopped) save(mine, empty, target, best);
  return best;
}

export function probe(mine: u64, theirs: u64, empty: u64, target: i32, maxNodes: f64): i32 {
  stopped = false;
  nodeLimit = nodes + u64(maxNodes);
  if (Shape.threats(mine, empty) & Shape.playable(empty)) return (i32(popcnt(empty)) + 1) >> 1;
  return search(mine, theirs, empty, Shape.safeMoves(empty, Shape.threats(theirs, empty)), target);
}
