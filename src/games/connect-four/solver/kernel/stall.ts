// Proves without searching that the attacker, who is to move, cannot win with its next few discs.
//
// The defender claims a cell by never playing the one below it, and answering there at once. Unlike a
// claim for the whole game, it can be on any row: the defender needs only enough waiting moves, which
// are called tempo here, to last until the attacker's discs are used up.
//
//    . . . .     C is claimed, so L is left to the attacker. The cells that can be played
//    . . C .     without L are the tempo: here 7. The attacker must spend four discs on them
//    X . L O     before the defender has to play L, and a fifth to win.
//    O X X O
//
// A short backtracking search looks for claims and pairs that stop every line within reach.
import { ACROSS, Bits, FALLING, ODD_ROWS, RISING, UP } from './bits';
import { Lines } from './lines';
import { OPEN_LINES, Pairs, workspace } from './memory';

/** More tempo than any game can use. */
export const ENDLESS = 99;
/** A claim, the cell under it and one above. */
const SHORTEST_DETOUR = 3;
const MAX_STEPS = 32;
const LINE_BYTES: usize = 16;

@unmanaged
class OpenLine {
  /** Its empty cells. */
  cells: u64;
  /** Those, and the empty cells under them. */
  needed: u64;
}

let empty: u64 = 0;
/** The defender's. */
let threats: u64 = 0;
let discs = 0;
let linesEnd: usize = 0;
let stepsLeft = 0;

/** The fewest cells that are played before the defender has to play under a claim. It is always odd. */
export function countTempo(emptyCells: u64, defenderThreats: u64, claimed: u64): i32 {
  const waiting = emptyCells & ~(claimed >> 1);
  const base = emptyCells & Bits.underLowest(claimed >> 1);
  const tempo = Bits.count(base);
  if (tempo & 1) return tempo;
  // With an even number it is the attacker who runs out, unless it opens an odd stretch above a claim.
  const open = waiting & ~Bits.above(claimed & defenderThreats);
  let detour = ENDLESS;
  for (let rest = claimed; rest; rest &= rest - 1) {
    const claimAndStretch = open & ~(open + Bits.lowest(rest));
    if (claimAndStretch === 0 || Bits.count(claimAndStretch) & 1) continue;
    detour = min(detour, Bits.count(Bits.atOrBelow(claimAndStretch) & emptyCells & ~base));
  }
  return tempo + detour;
}

class Defence {
  @inline static lasts(claimed: u64): bool {
    // Most cases are plain from the cells that can be reached at once.
    const base = Bits.count(empty & Bits.underLowest(claimed >> 1));
    const needed = 2 * discs - 1;
    if (base & 1) return base >= needed;
    return (
      base + SHORTEST_DETOUR >= needed ||
      !(claimed & ODD_ROWS) ||
      countTempo(empty, threats, claimed) >= needed
    );
  }

  @inline static stops(line: OpenLine, claimed: u64, pairsEnd: usize): bool {
    return (
      ((line.cells | (line.needed & threats)) & claimed) !== 0 ||
      Bits.count(line.cells | (line.needed & (claimed >> 1))) > discs ||
      Pairs.refute(pairsEnd, line.cells)
    );
  }

  @inline static listLines(starts: u64, step: u64): void {
    for (let rest = starts; rest; rest &= rest - 1) {
      const cells = (Lines.cellsOf(1, step) << ctz(rest)) & empty;
      const needed = Bits.atOrBelow(cells) & empty;
      const line = changetype<OpenLine>(linesEnd);
      line.cells = cells;
      line.needed = needed;
      // Only one of two cells under threats can be played last.
      const isInReach = i32(Bits.count(needed) < 2 * discs) & i32(!Bits.hasSeveral(cells & (threats >> 1)));
      linesEnd += usize(isInReach) * LINE_BYTES;
    }
  }
}

/** Whether the defence so far can be extended to stop the lines from `next` on. */
function extend(next: usize, claimed: u64, paired: u64, pairsEnd: usize): bool {
  while (next < linesEnd && Defence.stops(changetype<OpenLine>(next), claimed, pairsEnd)) next += LINE_BYTES;
  if (next === linesEnd) return true;
  if (--stepsLeft < 0) return false;
  const line = changetype<OpenLine>(next);
  const later = next + LINE_BYTES;
  const unused = empty & ~paired & ~claimed & ~(claimed >> 1);
  const free = line.cells & unused;
  const playable = free & Bits.playable(empty);

  // Pairs cost no tempo: two playable cells, or one on top of another.
  for (let firsts = playable | (free & (free >> 1)); firsts; firsts &= firsts - 1) {
    const first = Bits.lowest(firsts);
    const partners = (free & (first << 1)) | (first & playable ? playable & (firsts ^ first) : 0);
    for (let rest = partners; rest; rest &= rest - 1) {
      const pair = first | Bits.lowest(rest);
      if (extend(later, claimed, paired | pair, Pairs.add(pairsEnd, pair))) return true;
    }
  }

  // A claim on one of the defender's own threats closes the column. High claims cost the least tempo.
  let claimable = (line.cells | (line.needed & threats)) & unused & (unused << 1);
  const sheltered = Bits.above(claimed);
  while (claimable) {
    const claim = Bits.highestByRow(claimable & sheltered ? claimable & sheltered : claimable);
    claimable ^= claim;
    if (Defence.lasts(claimed | claim) && extend(later, claimed | claim, paired, pairsEnd)) return true;
  }
  return false;
}

/** False proves nothing. The attacker must have no win in one. */
export function canStall(attacker: u64, emptyCells: u64, defenderThreats: u64, attackerDiscs: i32): bool {
  empty = emptyCells;
  threats = defenderThreats;
  discs = attackerDiscs;
  const claimed = Bits.lowestOfColumns(Lines.threats(attacker, emptyCells));
  if (!Defence.lasts(claimed)) return false;
  const reach = attacker | (emptyCells ^ claimed);
  linesEnd = workspace + OPEN_LINES;
  Defence.listLines(Lines.starts(reach, ACROSS), ACROSS);
  Defence.listLines(Lines.starts(reach, RISING), RISING);
  Defence.listLines(Lines.starts(reach, FALLING), FALLING);
  Defence.listLines(Lines.starts(reach, UP), UP);
  stepsLeft = MAX_STEPS;
  return extend(workspace + OPEN_LINES, claimed, 0, Pairs.none());
}
