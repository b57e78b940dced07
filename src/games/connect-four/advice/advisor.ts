import type { Advice, Advisor, Analysis } from '../../../core/advice.ts';
import { USUAL_NAMES } from '../notation/picture.ts';
import type { Board, Move, Options, Position } from '../rules/board.ts';
import {
  assessPosition,
  type ColumnReport,
  findLineFrom,
  planEffort,
  rankColumns,
  reportColumns,
} from '../solver/analysis.ts';
import { type Bounds, isExact } from '../solver/score.ts';
import { Search } from '../solver/search.ts';
import { describePosition } from './reasons.ts';
import { findThreats, type Threat } from './tactics.ts';

/** On the standard board, hardly a position needs more. */
const HINT_NODES = 3_000_000;
/** A line is cut short rather than hold up the advice. */
const LINE_NODES = 20_000;

export interface Detail {
  /** The position's own, for the side to move. */
  score: number;
  exact: boolean;
  /** From the left. Null for a full column. */
  columns: (ColumnReport | null)[];
  threats: Threat[];
}

function toAnalysis(
  position: Position,
  known: Bounds,
  columns: (ColumnReport | null)[],
): Analysis<Move, Detail> {
  const assessment = assessPosition(known, columns);
  return {
    moves: rankColumns(columns).map(
      ({ move, score, exact, reason }): Advice => ({ move, value: score, exact, reason }),
    ),
    summary: describePosition(position, assessment, USUAL_NAMES),
    detail: { score: assessment.score, exact: isExact(assessment), columns, threats: findThreats(position) },
  };
}

/** Gives every open column a value. The best move and those to be considered also get a line. */
export function createAdvisor(): Advisor<Position, Board, Move, Options, Detail> {
  return {
    analyse({ imagine, consider = [], onProgress, ...budget }) {
      const position = imagine();
      const { proof, estimate } = planEffort(position, budget, HINT_NODES);
      return Search.use(position, proof, async (search) => {
        const known = search.lookUp(position);
        const proved = await search.scoreColumns(position, (partial) =>
          onProgress?.(toAnalysis(position, known, reportColumns(position, partial, USUAL_NAMES))),
        );
        const columns = reportColumns(position, proved, USUAL_NAMES, estimate);
        const analysis = toAnalysis(position, known, columns);
        search.limit(LINE_NODES);
        for (const [rank, advice] of analysis.moves.entries()) {
          const report = columns.find((column) => column?.move === advice.move);
          if (report && (rank === 0 || consider.includes(advice.move))) {
            advice.line = await findLineFrom(search, position, report);
          }
        }
        return analysis;
      });
    },
  };
}
