import type { Budget } from '../core/budget.ts';
import definition from '../games/mastermind/index.ts';
import { type Clue, readClue, readRules, type Size } from '../games/mastermind/rules.ts';
import type {
  Clues,
  Progress,
  Solution,
  SolveInput,
  TreeInput,
  TreeResult,
} from '../games/mastermind/solver.ts';
import { remoteTask } from '../runner/runner.ts';

export {
  type Board,
  type Feedback,
  formatClue,
  type Move,
  mastermind,
  type Options,
  type Position,
  scoreGuess,
} from '../games/mastermind/rules.ts';
export {
  type Correction,
  formatCribSheet,
  type Outlook,
  type Strategy,
  type StrategyTree,
} from '../games/mastermind/solver.ts';
export type { Clue, Clues, Progress, Size, Solution, SolveInput, TreeInput, TreeResult };

/** Reads a clue as people type it, such as `rrbb=1,0` or `1122=BWW`. The size is 4 pegs of 6 by default. */
export function parseClue(text: string, size?: Partial<Size>): Clue {
  return readClue(text, readRules(size));
}

/** What to play after some clues, or how to correct them if no code fits. */
export function solve(input: SolveInput = {}, budget?: Budget<Progress>): Promise<Solution> {
  return remoteTask(definition, 'solve')(input, budget);
}

/** How many codes fit some clues. */
export function countRemaining(input: Clues = {}): Promise<number> {
  return remoteTask(definition, 'countRemaining')(input);
}

/** Plays every secret with an exact strategy. */
export function solveAll(input: TreeInput, budget?: Budget<Progress>): Promise<TreeResult> {
  return remoteTask(definition, 'solveAll')(input, budget);
}
