import type { SolverPart } from '../../core/definition.ts';
import { solve } from './solver/solve.ts';

export type { Tactic, TacticKind, Threat } from './advice/tactics.ts';
export { joinMoves } from './notation/move-text.ts';
export {
  BATCH_LIMIT,
  type Notation,
  type ParsedPosition,
  readPosition,
  readSize,
  splitBatch,
} from './notation/position-text.ts';
export type { ColumnReport } from './solver/analysis.ts';
export { winNow } from './solver/score.ts';
export {
  OTHER_SIZE_TIME_MS,
  type Progress,
  type Solution,
  type SolveInput,
  solvePosition,
  type Wanted,
} from './solver/solve.ts';

export const solver = { tasks: { solve } } satisfies SolverPart;
