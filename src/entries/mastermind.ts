import type { Budget } from '../core/budget.ts';
import definition from '../games/mastermind/index.ts';
import { type Clue, readClue, readRules, type Size } from '../games/mastermind/rules.ts';
import type { Clues, Progress, Solution, SolveInput } from '../games/mastermind/solver.ts';
import { libraryTask } from '../runner/pool.ts';

export type { Board, Feedback, Move, Options, Position } from '../games/mastermind/rules.ts';
export { formatClue, mastermind, scoreGuess } from '../games/mastermind/rules.ts';
export type { Correction, Outlook, Strategy, StrategyTree } from '../games/mastermind/solver.ts';
export { formatCribSheet, type TreeInput, type TreeResult } from '../games/mastermind/solver.ts';
export type { Clue, Clues, Progress, Size, Solution, SolveInput };

/** Reads a clue as people type it, such as `rrbb=1,0` or `1122=BWW`. The size is 4 pegs of 6 by default. */
export function parseClue(text: string, size?: Partial<Size>): Clue {
  return readClue(text, readRules(size));
}

/** What to play after some clues, or how to correct them if no code fits. */
export function solve(input: SolveInput = {}, budget?: Budget<Progress>): Promise<Solution> {
  return libraryTask(definition, 'solve')(input, budget);
}

/** How many codes fit some clues. */
export function countRemaining(input: Clues = {}): Promise<number> {
  return libraryTask(definition, 'countRemaining')(input);
}

/** Plays every secret with an exact strategy. */
export const solveAll = libraryTask(definition, 'solveAll');
