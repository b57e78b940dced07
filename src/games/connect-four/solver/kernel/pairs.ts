// The pairs of a defence, listed from the start of the workspace's PAIRS up to an end that the caller keeps.
// When the attacker plays one cell of a pair the defender plays the other, so no line can use both.
import { PAIRS, workspace } from './memory';

export class Pairs {
  /** The end of an empty list. */
  @inline static none(): usize {
    return workspace + PAIRS;
  }

  /** Returns the new end. */
  @inline static add(end: usize, cells: u64): usize {
    store<u64>(end, cells);
    return end + 8;
  }

  @inline static refute(end: usize, line: u64): bool {
    let pair = Pairs.none();
    while (pair < end && (load<u64>(pair) & ~line) !== 0) pair += 8;
    return pair < end;
  }
}
