// Rates moves by how cheaply they are likely to reach the target. It decides only the order of the
// search, never a score. One hidden layer: rating = output · max(0, position's rows + move's rows).
//
//   WEIGHTS: | a row of HIDDEN i8 for each feature | one more for the output |
import { describeMove, describePosition, FEATURE_COUNT, featuresEnd } from './features';
import { FEATURES, SUMS, WEIGHTS, workspace } from './memory';

export const HIDDEN = 64;
const ROW_BYTES: usize = HIDDEN;
/** Sums are i16. */
const SUMS_BYTES: usize = 2 * HIDDEN;
const OUTPUT: usize = WEIGHTS + usize(FEATURE_COUNT) * ROW_BYTES;
const POSITION_SUMS: usize = SUMS;
const MOVE_SUMS: usize = SUMS + SUMS_BYTES;

/** Adds the rows of the listed features to the sums at `from`. Written out so that they stay in registers. */
function addRows(from: usize, to: usize): void {
  let a = v128.load(from, 0);
  let b = v128.load(from, 16);
  let c = v128.load(from, 32);
  let d = v128.load(from, 48);
  let e = v128.load(from, 64);
  let f = v128.load(from, 80);
  let g = v128.load(from, 96);
  let h = v128.load(from, 112);
  for (let next = workspace + FEATURES, end = featuresEnd; next < end; next += 2) {
    const row = WEIGHTS + usize(load<u16>(next)) * ROW_BYTES;
    a = i16x8.add(a, v128.load8x8_s(row, 0));
    b = i16x8.add(b, v128.load8x8_s(row, 8));
    c = i16x8.add(c, v128.load8x8_s(row, 16));
    d = i16x8.add(d, v128.load8x8_s(row, 24));
    e = i16x8.add(e, v128.load8x8_s(row, 32));
    f = i16x8.add(f, v128.load8x8_s(row, 40));
    g = i16x8.add(g, v128.load8x8_s(row, 48));
    h = i16x8.add(h, v128.load8x8_s(row, 56));
  }
  v128.store(to, a, 0);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
  v128.store(to, e, 64);
  v128.store(to, f, 80);
  v128.store(to, g, 96);
  v128.store(to, h, 112);
}

export function prepareRatings(mine: u64, theirs: u64, empty: u64, target: i32): void {
  describePosition(mine, theirs, empty, target);
  // Nothing writes to the row after the move's sums, so it serves as zeros.
  addRows(workspace + MOVE_SUMS + SUMS_BYTES, workspace + POSITION_SUMS);
}

/** Higher is more promising. The position must have been prepared. */
export function rateMove(mine: u64, theirs: u64, empty: u64, move: u64): i32 {
  describeMove(mine, theirs, empty, move);
  const sums = workspace + MOVE_SUMS;
  addRows(workspace + POSITION_SUMS, sums);
  let total = i32x4.splat(0);
  for (let offset: usize = 0; offset < SUMS_BYTES; offset += 16) {
    const active = i16x8.max_s(v128.load(sums + offset), i16x8.splat(0));
    total = i32x4.add(total, i32x4.dot_i16x8_s(active, v128.load8x8_s(OUTPUT + offset / 2)));
  }
  const lowHalf = i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
  return lowHalf + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
}
