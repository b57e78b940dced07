import type { Budget } from '../core/budget.ts';
import type { Solution, SolveInput } from '../games/2048/advice.ts';
import { runTask } from '../runner/runner.ts';

export type { MoveOutlook } from '../games/2048/advice.ts';
export { formatGrid, parseGrid } from '../games/2048/notation/grid-text.ts';
export { type Board, game2048, type Move, type Options, type Position } from '../games/2048/rules/game.ts';
export { type Cell, type Grid, type Slide, slide, type TilePath } from '../games/2048/rules/grid.ts';
export type { Solution, SolveInput };

/** The best move on a board, with each move's expected score and risk. */
export function solve(input: SolveInput, budget?: Budget<never>): Promise<Solution> {
  return runTask('2048', 'solve', input, budget as Budget);
}
