import type { PuzzleMaker } from '../../../core/advice.ts';
import { drawSeed } from '../../../core/random.ts';
import { DEFAULT_CELLS } from '../rules/board.ts';
import { prepare } from '../solver/difficulty.ts';
import { solve } from '../solver/solve.ts';

/** A winnable deal. Its par is the length of the solver's short solution. */
export const createPuzzle: PuzzleMaker = async (random, difficulty) => {
  const { deal = 1, cells } = await prepare({ cells: DEFAULT_CELLS, autoplay: 'off', difficulty }, random);
  const { moves } = await solve({ deal, cells, effort: 'short' });
  return { options: { deal }, seed: drawSeed(random), moves: [], task: 'Win this deal.', par: moves.length };
};
