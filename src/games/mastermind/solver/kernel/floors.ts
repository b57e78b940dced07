// Lower bounds by size alone. With 13 wrong answers, at most one code is found by the first guess, 13 by the
// second, 169 by the third, and so on.
import { Answers } from './answers';
import { useCosts } from './cost';
import { allocate } from './memory';

/** An f64 for each size. */
let table: usize = 0;

export function startFloors(largest: i32): void {
  const sizes = largest + 2;
  table = allocate(sizes << 3);
  for (let size = 0, total = 0, depth = 1, width = 1, room = 1; size < sizes; size++) {
    store<f64>(table + (size << 3), total);
    total += depth;
    if (--room > 0) continue;
    depth++;
    width *= Answers.misses();
    room = width;
  }
}

export function floorOf(size: i32): i32 {
  return i32(load<f64>(table + (size << 3)));
}

/** Makes a guess cost the sum of its groups' floors. The code that it finds needs no more guesses. */
export function useFloors(): void {
  useCosts(table, 1);
}
