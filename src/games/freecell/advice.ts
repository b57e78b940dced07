import type { Expert } from '../../core/expert.ts';
import { createAdvisor } from './advice/advisor.ts';
import { createBestBot, createLookingBot, SIGHTS } from './advice/bots.ts';
import { createCoach } from './advice/coach.ts';
import { createPuzzle } from './advice/puzzle.ts';
import { prepare } from './solver/difficulty.ts';
import { checkWinnable, findLastWinnable } from './solver/hindsight.ts';
import { solveRange } from './solver/range.ts';
import { solve } from './solver/solve.ts';

export type { Outlook } from './advice/advisor.ts';
export type { LastWinnable, PlayedGame } from './solver/hindsight.ts';
export type { RangeProgress, RangeSummary } from './solver/range.ts';
export type { SearchProgress, Solution, Verdict } from './solver/search.ts';
export type { DealSolution, Effort, RangeInput, SolveInput } from './solver/solve.ts';

export const expert = {
  createAdvisor,
  createCoach,
  createPuzzle,
  bots: {
    easy: () => createLookingBot('easy', SIGHTS.easy),
    medium: () => createLookingBot('medium', SIGHTS.medium),
    hard: () => createLookingBot('hard', SIGHTS.hard),
    best: createBestBot,
  },
  tasks: { solve, solveRange, checkWinnable, findLastWinnable },
  prepare,
} satisfies Expert;
