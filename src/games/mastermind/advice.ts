import type { Expert } from '../../core/expert.ts';
import { createAdvisor } from './advice/advisor.ts';
import { bots } from './advice/bots.ts';
import { createCoach } from './advice/coach.ts';
import { createPuzzle } from './advice/puzzle.ts';
import { countRemaining, solve } from './solver/solve.ts';
import { solveAll } from './solver/tree.ts';

export type { Detail } from './advice/advisor.ts';
export type { Change, Correction } from './solver/corrections.ts';
export type { Outlook } from './solver/outlook.ts';
export type { Progress } from './solver/progress.ts';
export type { Clues, Solution, SolveInput } from './solver/solve.ts';
export type { StrategyTree, TreeInput, TreeResult } from './solver/tree.ts';

export const expert = {
  createAdvisor,
  createCoach,
  createPuzzle,
  bots,
  tasks: { solve, countRemaining, solveAll },
} satisfies Expert;
