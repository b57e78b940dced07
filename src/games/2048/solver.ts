import type { SolverPart } from '../../core/definition.ts';
import { solve } from './solver/solve.ts';

export { formatRisk } from './advice/reasons.ts';
export { formatSolution } from './notation/report.ts';
export { RISK_MOVES } from './solver/risk.ts';
export { NETWORK_SIZES } from './solver/search.ts';
export { MAX_NODES, type MoveReport, type Solution, type SolveInput, solve } from './solver/solve.ts';

export const solver = { tasks: { solve } } satisfies SolverPart;
