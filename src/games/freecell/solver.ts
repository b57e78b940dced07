import type { SolverPart } from '../../core/definition.ts';
import { prepare } from './solver/difficulty.ts';
import { checkWinnable, findLastWinnable } from './solver/hindsight.ts';
import { solveRange } from './solver/range.ts';
import { solve } from './solver/solve.ts';

export { formatSteps, formatVerdict, NOTATIONS, type Notation } from './notation/report.ts';
export { groupSteps, type Step } from './notation/steps.ts';
export type { LastWinnable, PlayedGame } from './solver/hindsight.ts';
export { DEFAULT_MEMORY_MB, MAX_MEMORY_MB, MIN_MEMORY_MB } from './solver/load-kernel.ts';
export { type RangeProgress, type RangeSummary, solveRange } from './solver/range.ts';
export type { SearchProgress, Solution, Winnability } from './solver/search.ts';
export {
  type DealSolution,
  EFFORTS,
  type Effort,
  type RangeInput,
  readDeal,
  type SolveInput,
  solve,
} from './solver/solve.ts';

export const solver = {
  tasks: { solve, solveRange, checkWinnable, findLastWinnable },
  prepare,
} satisfies SolverPart;
