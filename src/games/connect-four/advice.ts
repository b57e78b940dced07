import type { Expert } from '../../core/expert.ts';
import { createAdvisor } from './advice/advisor.ts';
import { bots } from './advice/bots.ts';
import { createCoach } from './advice/coach.ts';
import { createPuzzle } from './advice/puzzle.ts';
import { solve } from './solver/solve.ts';

export type { Detail } from './advice/advisor.ts';
export type { Tactic, TacticKind, Threat } from './advice/tactics.ts';
export type { ColumnReport } from './solver/analysis.ts';
export type { Progress, Solution, SolveInput } from './solver/solve.ts';

export const expert = { createAdvisor, createCoach, createPuzzle, bots, tasks: { solve } } satisfies Expert;
