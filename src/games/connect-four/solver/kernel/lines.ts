// Lines of four, found for the whole board at once by shifting. A line is named by its lowest bit.
import { ACROSS, Bits, FALLING, RISING, UP } from './bits';

export class Lines {
  /** The lines in one direction that lie wholly within these cells. */
  @inline static starts(cells: u64, step: u64): u64 {
    const twos = cells & (cells >> step);
    return twos & (twos >> (2 * step));
  }

  @inline static cellsOf(starts: u64, step: u64): u64 {
    const twos = starts | (starts << step);
    return twos | (twos << (2 * step));
  }

  @inline static exist(cells: u64): bool {
    const straight = Lines.starts(cells, UP) | Lines.starts(cells, ACROSS);
    return (straight | Lines.starts(cells, RISING) | Lines.starts(cells, FALLING)) !== 0;
  }

  /** Those of these cells that are part of a line within them. */
  @inline static cover(cells: u64): u64 {
    return (
      Lines.cellsOf(Lines.starts(cells, UP), UP) |
      Lines.cellsOf(Lines.starts(cells, ACROSS), ACROSS) |
      Lines.cellsOf(Lines.starts(cells, RISING), RISING) |
      Lines.cellsOf(Lines.starts(cells, FALLING), FALLING)
    );
  }

  /** The empty cells where one more disc would complete a line. */
  @inline static threats(discs: u64, empty: u64): u64 {
    const stacked = (discs << 1) & (discs << 2) & (discs << 3);
    const slanted = Lines.gaps(discs, RISING) | Lines.gaps(discs, FALLING);
    return (stacked | slanted | Lines.gaps(discs, ACROSS)) & empty;
  }

  /** The empty cells of unblocked lines that already hold two discs or more. */
  @inline static prospects(discs: u64, empty: u64): u64 {
    const open = discs | empty;
    const straight = Lines.halfFull(discs, open, UP) | Lines.halfFull(discs, open, ACROSS);
    return (straight | Lines.halfFull(discs, open, RISING) | Lines.halfFull(discs, open, FALLING)) & empty;
  }

  @inline private static gaps(discs: u64, step: u64): u64 {
    const twoBehind = (discs << step) & (discs << (2 * step));
    const twoAhead = twoBehind >> (3 * step);
    const afterTwo = twoBehind & ((discs << (3 * step)) | (discs >> step));
    return afterTwo | (twoAhead & ((discs >> (3 * step)) | (discs << step)));
  }

  @inline private static halfFull(discs: u64, open: u64, step: u64): u64 {
    const both = discs & (discs >> step);
    const either = discs | (discs >> step);
    const twoOfFour = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
    return Lines.cellsOf(twoOfFour & Lines.starts(open, step), step);
  }
}

// Asking whether the mover scores at least a target is asking whether one side, the attacker, wins by a
// certain disc: the horizon. The attacker is the mover if the target is positive, and otherwise the opponent.

export class Horizon {
  /** Up to and including the attacker's last chance. Odd when the attacker is to move. */
  @inline static plies(emptyCount: i32, target: i32): i32 {
    return target > 0 ? 2 * (((emptyCount + 1) >> 1) - target) + 1 : 2 * ((emptyCount >> 1) + target);
  }
}

// Close to the horizon, plain recursion is quicker than the table and the network.

/** Whether the mover wins within these plies, of which there are at least three, by one of these safe moves. */
export function canForce(mine: u64, theirs: u64, empty: u64, moves: u64, plies: i32): bool {
  for (let rest = moves; rest; rest &= rest - 1) {
    const move = Bits.lowest(rest);
    const left = empty ^ move;
    const replies = Bits.safeMoves(left, Lines.threats(mine | move, left));
    if (!replies || (plies > 3 && !canHold(theirs, mine | move, left, replies, plies - 1))) return true;
  }
  return false;
}

/** Whether one of these safe moves keeps the opponent from winning within these plies. */
export function canHold(mine: u64, theirs: u64, empty: u64, moves: u64, plies: i32): bool {
  for (let rest = moves; rest; rest &= rest - 1) {
    const move = Bits.lowest(rest);
    const left = empty ^ move;
    const replies = Bits.safeMoves(left, Lines.threats(mine | move, left));
    if (!canForce(theirs, mine | move, left, replies, plies - 1)) return true;
  }
  return false;
}
