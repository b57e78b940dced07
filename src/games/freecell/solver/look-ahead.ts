import { keyOf, type Move, type Tableau } from '../rules/board.ts';
import { applyMove } from '../rules/moves.ts';
import { COMPLETE, type Kernel, Status } from './load-kernel.ts';

export interface Sight {
  /** How many positions to expand. */
  steps: number;
  /** How strongly to like or dislike moving particular cards, which is a player's poor judgement. */
  whim: number;
  seed: number;
}

/**
 * The way to a win, if one is in sight, or else to the best-looking position at the edge of sight that is
 * not among those `seen`. Empty if there is none.
 */
export function lookAhead(
  kernel: Kernel,
  tableau: Tableau,
  { steps, whim, seed }: Sight,
  seen: ReadonlySet<string> = new Set(),
): Move[] {
  const { exports } = kernel;
  kernel.setStart(tableau);
  kernel.useWeights('fast');
  exports.beginSearch(seed, whim, COMPLETE);
  if (exports.search(steps) === Status.solved) return kernel.readLine();
  while (exports.chooseFrontier()) {
    const line = kernel.readLine();
    if (!seen.has(keyOf(line.reduce(applyMove, tableau)))) return line;
  }
  return [];
}
