// Everything that is said about a position: proved where the budget allows, and estimated where it does not.
import type { Budget } from '../../../core/budget.ts';
import { describeMove } from '../advice/reasons.ts';
import { findTactic, type Tactic } from '../advice/tactics.ts';
import type { Names } from '../notation/picture.ts';
import { columnOf, drop, type Move, moveOf, type Position, widthOf } from '../rules/board.ts';
import { type Estimate, lookAhead } from './look-ahead.ts';
import { type Assessment, type Bounds, exactly, isExact, negate } from './score.ts';
import type { Effort, Search } from './search.ts';

/** The share of the time that goes on proof, before estimates get the rest. */
const PROOF_SHARE = 0.8;
const ESTIMATE_NODES = 300_000;

export interface ColumnReport extends Assessment {
  move: Move;
  exact: boolean;
  tactic: Tactic | null;
  reason: string;
}

/** Splits a budget between proving and then estimating. */
export function planEffort(
  position: Position,
  budget: Budget<never>,
  maxNodes?: number,
): { proof: Effort; estimate(): Estimate[] } {
  const { timeMs, threads, signal } = budget;
  const start = performance.now();
  if (timeMs === undefined) {
    return {
      proof: { threads, signal, maxNodes },
      estimate: () => lookAhead(position, { signal, maxNodes: ESTIMATE_NODES }),
    };
  }
  return {
    proof: { threads, signal, timeMs: timeMs * PROOF_SHARE },
    estimate() {
      // The proof is charged no more than its share, since the time that has passed includes loading the book.
      const spent = Math.min(performance.now() - start, timeMs * PROOF_SHARE);
      return lookAhead(position, { signal, timeMs: timeMs - spent });
    },
  };
}

function assess(bounds: Bounds, estimated: Estimate | undefined): Assessment {
  if (estimated?.exact) return { ...exactly(estimated.score), score: estimated.score };
  return { ...bounds, score: Math.max(bounds.lower, Math.min(estimated?.score ?? 0, bounds.upper)) };
}

/** One report a column, from the left, and null for a full one. `estimate` is called only if there is need. */
export function reportColumns(
  position: Position,
  proved: Map<number, Bounds>,
  names: Names,
  estimate?: () => Estimate[],
): (ColumnReport | null)[] {
  const estimates = [...proved.values()].every(isExact) ? [] : (estimate?.() ?? []);
  return Array.from({ length: widthOf(position) }, (_, column) => {
    const bounds = proved.get(column);
    if (!bounds) return null;
    const estimated = estimates.find((candidate) => candidate.column === column);
    const assessment = assess(bounds, estimated);
    const tactic = findTactic(position, column);
    const reason = describeMove(position, assessment, tactic, names);
    return { move: moveOf(column), ...assessment, exact: isExact(assessment), tactic, reason };
  });
}

/** Best first. Among equals, the surest comes first, then a block, and then the most central. */
export function rankColumns(reports: (ColumnReport | null)[]): ColumnReport[] {
  const offCentre = ({ move }: ColumnReport) => Math.abs(Number(move) - (reports.length + 1) / 2);
  const blocks = ({ tactic }: ColumnReport) =>
    Number(tactic?.kind === 'allows-win-above' || tactic?.kind === 'blocks');
  return reports
    .filter((report) => report !== null)
    .sort(
      (a, b) =>
        b.score - a.score || b.lower - a.lower || blocks(b) - blocks(a) || offCentre(a) - offCentre(b),
    );
}

/** A position is worth its best column. `known` is what has been proved of it directly. */
export function assessPosition(known: Bounds, reports: (ColumnReport | null)[]): Assessment {
  const open = reports.filter((report) => report !== null);
  if (isExact(known)) return { ...known, score: known.lower };
  const best = (field: keyof Assessment) => Math.max(...open.map((report) => report[field]));
  const lower = Math.max(known.lower, best('lower'));
  const upper = Math.min(known.upper, best('upper'));
  return { lower, upper, score: Math.max(lower, Math.min(best('score'), upper)) };
}

/** Best play that starts with a column, as far as it can be proved. */
export async function findLineFrom(
  search: Search,
  position: Position,
  report: Pick<ColumnReport, 'move' | 'score' | 'exact'>,
): Promise<Move[]> {
  if (!report.exact) return [report.move];
  const rest = await search.findLine(drop(position, columnOf(report.move)), negate(report.score));
  return [report.move, ...rest.map(moveOf)];
}
