// Asking whether the mover scores at least a target is asking whether one side, the attacker, wins by a
// certain disc: the horizon. The attacker is the mover if the target is positive, and otherwise the opponent.
import { Bits } from './bits';
import { Lines } from './lines';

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
