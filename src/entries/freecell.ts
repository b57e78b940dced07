import type { Budget } from '../core/budget.ts';
import definition from '../games/freecell/index.ts';
import type {
  LastWinnable,
  PlayedGame,
  RangeInput,
  RangeProgress,
  RangeSummary,
  SearchProgress,
  Solution,
  SolveInput,
} from '../games/freecell/solver.ts';
import { runTask } from '../runner/runner.ts';

export {
  type Board,
  type BoardSettings,
  type Card,
  dealCards,
  formatBoard,
  freecell,
  type Move,
  type Options,
  type Position,
  parseBoard,
  type Tableau,
} from '../games/freecell/rules.ts';
export { type DealSolution, groupSteps, type Step, type Winnability } from '../games/freecell/solver.ts';
export type { LastWinnable, PlayedGame, RangeInput, RangeProgress, RangeSummary, Solution, SolveInput };

/** Solves a numbered deal or a board, or proves that it cannot be won. */
export function solve(input: SolveInput, budget?: Budget<SearchProgress>): Promise<Solution> {
  return runTask(definition, 'solve', input, budget);
}

/** Solves a range of deals. The solutions come through `onProgress`, in order. `timeMs` is for each deal. */
export function solveRange(input: RangeInput, budget?: Budget<RangeProgress>): Promise<RangeSummary> {
  return runTask(definition, 'solveRange', input, budget);
}

/** The last position of a game that could still be won. */
export function findLastWinnable(game: PlayedGame, budget?: Budget<never>): Promise<LastWinnable> {
  return runTask(definition, 'findLastWinnable', game, budget);
}
