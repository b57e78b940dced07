// A bound on a position's score without searching, from the rules in Victor Allis's thesis of 1988.
//
// The attacker is to move. While an even number of cells is left, the defender can answer every disc
// with the one above it, and so claim the even rows (claimeven). It never has to play an odd row: at its
// turn some column has an odd number of cells left, and that column's next cell is on an even row.
// A threat on an odd row ends its column there. That column's odd rows are then the claimed ones, which
// is how the first player, who faces an odd number of cells, gets to defend in the same way.
//
// Each line that the attacker could make from the unclaimed cells must then be refuted, or the bound
// fails. Pairs are chosen greedily, so a failure proves nothing.
import { ACROSS, Bits, BOTTOM, EVEN_ROWS, FALLING, ODD_ROWS, RISING, UP } from './bits';
import { Lines } from './lines';
import { Pairs } from './memory';
import { UNBOUNDED } from './table';

const LOW_TWO_ROWS: u64 = BOTTOM * 0b000011;
const LOW_FOUR_ROWS: u64 = BOTTOM * 0b001111;

let attacker: u64 = 0;
let defender: u64 = 0;
let empty: u64 = 0;
/** The defender's. */
let threats: u64 = 0;
/** The bound is of use only if it is no higher than this. */
let limit = 0;

/** The empty cells that can be played before the defender has won. */
let room: u64 = 0;
/** The cells that the defender is sure to get, if they are ever played. */
let claimed: u64 = 0;
/** The cells that belong to a pair. The attacker never gets both cells of a pair. */
let paired: u64 = 0;
let pairsEnd: usize = 0;
/** The best that the attacker gets from lines that it can complete, but only late. */
let lateScore = 0;

function addPair(cells: u64): void {
  pairsEnd = Pairs.add(pairsEnd, cells);
}

/** Sets cells aside for a pair. If the defender may have to play one, it loses its claim on the cell above. */
function reserve(cells: u64): bool {
  const released = (cells << 1) & claimed;
  paired |= cells;
  claimed ^= released;
  return (released & threats) === 0;
}

function pairUp(cells: u64): bool {
  addPair(cells);
  return reserve(cells);
}

/** Two columns, from their playable cells up three rows. The defender answers the first disc from above. */
function addHighInverse(bases: u64): bool {
  const left = Bits.lowest(bases);
  const right = bases ^ left;
  addPair(bases << 1);
  addPair(bases << 2);
  addPair(left | (right << 2));
  addPair(right | (left << 2));
  addPair((left << 1) | (left << 2));
  addPair((right << 1) | (right << 2));
  return reserve(bases | (bases << 1) | (bases << 2));
}

/** Tries to stop a line, given as its empty cells, with a new pair. */
function pairAgainst(line: u64): bool {
  const playable = Bits.playable(empty) & ~paired;
  const spare = playable & ~(claimed >> 1);
  // Baseinverse: two playable cells, by choice those with no claim above them to lose.
  if (Bits.hasSeveral(line & spare)) return pairUp(Bits.lowestTwo(line & spare));
  if (Bits.hasSeveral(line & playable)) {
    const first = Bits.lowest(line & spare ? line & spare : line & playable);
    return pairUp(first | Bits.lowest((line & playable) ^ first));
  }
  // Vertical: one cell on top of another.
  const free = line & ~paired;
  const stacked = Bits.lowest(free & (free >> 1));
  if (stacked) return pairUp(stacked | (stacked << 1));
  const bases = (free >> 1) & spare & (claimed >> 2);
  return Bits.hasSeveral(bases) && addHighInverse(Bits.lowestTwo(bases));
}

function refute(line: u64): bool {
  if (Pairs.refute(pairsEnd, line)) return true;
  // Only one of two cells under threats can be played last.
  if (Bits.hasSeveral(line & (threats >> 1))) return true;
  // Aftereven: the defender completes a line of its own on the way up.
  const needed = Bits.atOrBelow(line) & empty;
  if (Lines.exist(defender | (needed & claimed))) return true;
  const discsNeeded = Bits.count(line | (needed & (claimed >> 1)));
  const score = ((Bits.count(empty) + 1) >> 1) + 1 - discsNeeded;
  if (score > limit) return pairAgainst(line);
  lateScore = max(lateScore, score);
  return true;
}

class Attack {
  @inline static isRefuted(starts: u64, step: u64): bool {
    for (let rest = starts; rest; rest &= rest - 1) {
      if (!refute((Lines.cellsOf(1, step) << ctz(rest)) & empty)) return false;
    }
    return true;
  }
}

/** The defender's score from its claims: the attacker stalls, but must leave some cells unplayed. */
function scoreClaims(): i32 {
  const claimedThreats = threats & claimed;
  const unplayed = (empty ^ room) | claimedThreats | (claimedThreats >> 1);
  const rest = claimed & ~unplayed;
  const score = Bits.count(unplayed) >> 1;
  if (!Lines.exist(defender | rest)) return score;
  const clear = rest & ~Bits.wholeColumns(unplayed);
  if (!Lines.exist(defender | (clear & LOW_FOUR_ROWS))) return score + 1;
  return score + (Lines.exist(defender | (clear & LOW_TWO_ROWS)) ? 3 : 2);
}

/** The bound when the defender counts on these odd threats, each in a column of its own. */
function defend(oddThreats: u64): i32 {
  const claims = (EVEN_ROWS ^ Bits.wholeColumns(oddThreats)) & empty & (empty << 1);
  room = empty & ~Bits.above(threats & claims);
  claimed = claims & room;
  if (limit < 0 && -scoreClaims() > limit) return UNBOUNDED;
  paired = 0;
  pairsEnd = Pairs.none();
  // A new pair may release a claim, which opens new lines and undoes earlier refutations.
  let checked: u64;
  do {
    checked = claimed;
    lateScore = -UNBOUNDED;
    const reach = attacker | (room ^ claimed);
    if (
      !Attack.isRefuted(Lines.starts(reach, ACROSS), ACROSS) ||
      !Attack.isRefuted(Lines.starts(reach, RISING), RISING) ||
      !Attack.isRefuted(Lines.starts(reach, FALLING), FALLING) ||
      !Attack.isRefuted(Lines.starts(reach, UP), UP)
    ) {
      return UNBOUNDED;
    }
  } while (claimed !== checked);
  return max(lateScore, -scoreClaims());
}

/** An upper bound on the mover's score. It gives up, with a high one, once it cannot get down to `wanted`. */
export function boundByFollowUp(
  mine: u64,
  theirs: u64,
  emptyCells: u64,
  theirThreats: u64,
  wanted: i32,
): i32 {
  let oddThreats = theirThreats & ODD_ROWS & (emptyCells << 1);
  const isOdd = (Bits.count(emptyCells) & 1) !== 0;
  if (isOdd && !oddThreats) return UNBOUNDED;
  attacker = mine;
  defender = theirs;
  empty = emptyCells;
  threats = theirThreats;
  limit = wanted;
  oddThreats = Bits.lowestOfColumns(oddThreats);
  if (!isOdd) {
    const bound = defend(0);
    return bound > wanted && Bits.hasSeveral(oddThreats) ? defend(Bits.lowestTwo(oddThreats)) : bound;
  }
  for (; oddThreats; oddThreats &= oddThreats - 1) {
    const bound = defend(Bits.lowest(oddThreats));
    if (bound <= wanted) return bound;
  }
  return UNBOUNDED;
}
