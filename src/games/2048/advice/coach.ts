import { type Coach, LOSS, type Moment, type Verdict } from '../../../core/advice.ts';
import { startClock } from '../../../core/budget.ts';
import {
  type Board,
  DIRECTIONS,
  type Grid,
  isWinning,
  type Move,
  type Position,
  sumTiles,
} from '../rules/board.ts';
import type { Options } from '../rules/options.ts';
import { RISK_MOVES } from '../solver/risk.ts';
import { evaluator } from '../solver/search.ts';
import { explain, type MoveReport } from '../solver/solve.ts';
import { describeEffects, formatRisk } from './reasons.ts';

/** Every move gets a glance, and one that seems to lose anything gets a second, longer look. */
const [GLANCE_NODES, LOOK_NODES] = [150, 1500];
/** A loss this small is within the search's noise. */
const NOISE = 0.02;
/** A search value that fills the chart. */
const FULL_VALUE = 1500;

// A strong player recovers from almost anything while the tiles are small, so a beginner's worst move costs
// only a few hundredths of the expected score. The stakes are about what the worst move costs at each stage.
const STAKES = { least: 0.03, most: 0.25, factor: 0.0008, power: 0.75 };

function stakesOf(rows: Grid): number {
  return Math.max(STAKES.least, Math.min(STAKES.factor * sumTiles(rows) ** STAKES.power, STAKES.most));
}

/** `share` is how much of the expected score the move gave up. */
function explainSlip(rows: Grid, best: MoveReport, played: MoveReport, share: number) {
  const [did, could] = [played, best].map(({ move }) => describeEffects(rows, move));
  const better = DIRECTIONS[best.move];
  const link = did === could ? `as ${better} does, but leaves the tiles worse placed and` : 'and';
  const reason =
    played.risk - best.risk >= LOSS.inaccuracy / 10
      ? `It makes the risk of losing within ${RISK_MOVES} moves ${formatRisk(played.risk)}, against ${formatRisk(best.risk)} for ${better}.`
      : `It ${did}, ${link} gives up about ${Number((100 * share).toPrecision(2))}% of the points still to come.`;
  return { reason, remark: did === could ? undefined : best.reason, nudge: `The best move ${could}.` };
}

async function judgeSlide(
  { board, options, move }: Moment<Position, Board, Move, Options>,
  nodes: number,
  isLate: () => boolean,
): Promise<Verdict<Move>> {
  const { rows } = board;
  // The judge must see as well as the strongest player, so it waits for the large network if that can be had.
  const rated = await evaluator.rate(rows, 'large', { nodes, isLate });
  const { moves } = explain(rows, 0, rated, options);
  const best = moves[0] as MoveReport;
  const played = moves.find((report) => report.move === move) as MoveReport;
  const value = rated.ratings.find((rating) => rating.move === move)?.value ?? 0;
  const verdict = { best: move, exact: false, standing: Math.max(0, Math.min(value / FULL_VALUE, 1)) };
  if (moves.length === 1) return { ...verdict, exact: true, loss: null, reason: 'It was the only move.' };
  if (isWinning(rows, move, options)) {
    return { ...verdict, exact: true, loss: 0, reason: played.reason };
  }

  const share = 1 - played.expectedScore / Math.max(1, best.expectedScore);
  const loss = (LOSS.blunder * share) / stakesOf(rows) + Math.max(0, played.risk - best.risk);
  if (loss <= NOISE || best === played) return { ...verdict, loss: 0, reason: played.reason };
  return { ...verdict, best: best.move, loss: Math.min(1, loss), ...explainSlip(rows, best, played, share) };
}

/** A move is judged by the expected score that it gave up and the risk that it took, over every tile that could come. */
export function createCoach(): Coach<Position, Board, Move, Options> {
  return {
    measure: "The board's health",
    async *judge(moments, budget) {
      for (const moment of moments) {
        const isLate = startClock(budget);
        const glance = await judgeSlide(moment, GLANCE_NODES, isLate);
        yield glance.loss ? judgeSlide(moment, LOOK_NODES, isLate) : glance;
      }
    },
  };
}
