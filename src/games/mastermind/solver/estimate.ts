import type { Candidates } from './candidates.ts';
import type { Packed, SetRef } from './load-kernel.ts';
import { winningAnswer } from './packing.ts';

/**
 * About how many guesses in all a good player needs for a group of codes. A few codes take one guess to tell
 * apart and one to name. Beyond that, each further guess divides the group by a factor that grows with the pegs.
 */
export function estimateTotal(size: number, pegs: number): number {
  const few = winningAnswer(pegs) / 2;
  const factor = 4 + 1.25 * pegs;
  return 2 * size - 1 + (size * Math.log1p((Math.max(size - 2, 0) / few) ** 2)) / (2 * Math.log(factor));
}

/** The result estimates the guesses still needed, on average, by a game that goes on with a guess. */
export function useEstimates(candidates: Candidates, set: SetRef): (guess: Packed) => number {
  const { kernel, rules } = candidates;
  const size = kernel.countOf(set);
  const scale = candidates.count / size;
  const costOf = (group: number) => estimateTotal(group * scale, rules.pegs) / scale;
  candidates.useCosts(costOf, size, costOf(1));
  return (guess) => 1 + kernel.rateGuess(set, guess) / size;
}
