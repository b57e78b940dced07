import type { Budget } from '../core/budget.ts';
import type * as Solver from '../games/freecell/advice.ts';
import { runTask } from '../runner/runner.ts';

export type {
  DealSolution,
  LastWinnable,
  Outlook,
  PlayedGame,
  RangeInput,
  RangeProgress,
  RangeSummary,
  SearchProgress,
  Solution,
  SolveInput,
  Verdict,
} from '../games/freecell/advice.ts';
export { type BoardSettings, formatBoard, parseBoard } from '../games/freecell/notation/board-text.ts';
export { groupSteps, type Step } from '../games/freecell/notation/steps.ts';
export type { Tableau } from '../games/freecell/rules/board.ts';
export type { Card } from '../games/freecell/rules/card.ts';
export { dealCards } from '../games/freecell/rules/deal.ts';
export {
  type Board,
  freecell,
  type Move,
  type Options,
  type Position,
} from '../games/freecell/rules/game.ts';

/** Solves a numbered deal or a board, or proves that it cannot be won. */
export function solve(
  input: Solver.SolveInput,
  budget?: Budget<Solver.SearchProgress>,
): Promise<Solver.Solution> {
  return runTask('freecell', 'solve', input, budget);
}

/** Solves a range of deals. The solutions come through `onProgress`, in order. `timeMs` is for each deal. */
export function solveRange(
  input: Solver.RangeInput,
  budget?: Budget<Solver.RangeProgress>,
): Promise<Solver.RangeSummary> {
  return runTask('freecell', 'solveRange', input, budget);
}

/** The last position of a game that could still be won. */
export function findLastWinnable(
  game: Solver.PlayedGame,
  budget?: Budget<never>,
): Promise<Solver.LastWinnable> {
  return runTask('freecell', 'findLastWinnable', game, budget);
}
