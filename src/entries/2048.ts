import type { Budget } from '../core/budget.ts';
import definition from '../games/2048/index.ts';
import type { Solution, SolveInput } from '../games/2048/solver.ts';
import { runTask } from '../runner/runner.ts';

export {
  type Board,
  type Cell,
  formatGrid,
  type Grid,
  game2048,
  type Move,
  type Options,
  type Position,
  parseGrid,
  type Slide,
  slide,
  type TilePath,
} from '../games/2048/rules.ts';
export type { MoveReport } from '../games/2048/solver.ts';
export type { Solution, SolveInput };

/** The best move on a board, with each move's expected score and risk. */
export function solve(input: SolveInput, budget?: Budget<never>): Promise<Solution> {
  return runTask(definition, 'solve', input, budget as Budget);
}
