import type { Budget } from '../core/budget.ts';
import type {
  Clues,
  Progress,
  Solution,
  SolveInput,
  TreeInput,
  TreeResult,
} from '../games/mastermind/advice.ts';
import { readClue } from '../games/mastermind/notation/clue-text.ts';
import type { Clue } from '../games/mastermind/rules/code.ts';
import { readRules, type Size } from '../games/mastermind/rules/options.ts';
import { runTask } from '../runner/runner.ts';

export type { Correction, Outlook, StrategyTree } from '../games/mastermind/advice.ts';
export { formatClue } from '../games/mastermind/notation/clue-text.ts';
export { formatCribSheet } from '../games/mastermind/notation/report.ts';
export { type Feedback, scoreGuess } from '../games/mastermind/rules/code.ts';
export {
  type Board,
  type Move,
  mastermind,
  type Options,
  type Position,
} from '../games/mastermind/rules/game.ts';
export type { Strategy } from '../games/mastermind/solver/strategy.ts';
export type { Clue, Clues, Progress, Size, Solution, SolveInput, TreeInput, TreeResult };

/** Reads a clue as people type it, such as `rrbb=1,0` or `1122=BWW`. The size is 4 pegs of 6 by default. */
export function parseClue(text: string, size?: Partial<Size>): Clue {
  return readClue(text, readRules(size));
}

/** What to play after some clues, or how to correct them if no code fits. */
export function solve(input: SolveInput = {}, budget?: Budget<Progress>): Promise<Solution> {
  return runTask('mastermind', 'solve', input, budget);
}

/** How many codes fit some clues. */
export function countRemaining(input: Clues = {}): Promise<number> {
  return runTask('mastermind', 'countRemaining', input);
}

/** Plays every secret with an exact strategy. */
export function solveAll(input: TreeInput, budget?: Budget<Progress>): Promise<TreeResult> {
  return runTask('mastermind', 'solveAll', input, budget);
}
