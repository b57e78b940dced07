import { type Budget, startClock } from '../../../core/budget.ts';
import { type Coach, LOSS, type Moment, type Verdict } from '../../../core/coach.ts';
import { listWords } from '../../../core/text.ts';
import {
  type Board,
  DIRECTIONS,
  type Grid,
  largestTile,
  type Move,
  type Position,
  slide,
  sumTiles,
  WINNING_TILE,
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

type Slide = Moment<Position, Board, Move, Options>;

function stakesOf(rows: Grid): number {
  return Math.max(STAKES.least, Math.min(STAKES.factor * sumTiles(rows) ** STAKES.power, STAKES.most));
}

const effectsOf = (rows: Grid, { move }: MoveReport) => listWords(describeEffects(rows, move), 'and');

function explainSlip(rows: Grid, best: MoveReport, played: MoveReport, share: number): string {
  const [better, risk] = [DIRECTIONS[best.move], played.risk - best.risk];
  if (risk >= LOSS.inaccuracy / 10) {
    return `It makes the risk of losing within ${RISK_MOVES} moves ${formatRisk(played.risk)}, against ${formatRisk(best.risk)} for ${better}.`;
  }
  const effects = effectsOf(rows, played);
  const link =
    effects === effectsOf(rows, best) ? `as ${better} does, but leaves the tiles worse placed and` : 'and';
  return `It ${effects}, ${link} gives up about ${Number((100 * share).toPrecision(2))}% of the points still to come.`;
}

async function judgeSlide(
  { board, options, move }: Slide,
  nodes: number,
  isLate: () => boolean,
): Promise<Verdict<Move>> {
  const { rows } = board;
  // The judge must see as well as the strongest player, so it waits for the large network if that can be had.
  const rated = await evaluator.rate(rows, 'large', { nodes, isLate });
  const { moves } = explain(rows, 0, rated, options.endless ? undefined : WINNING_TILE);
  const [best, played] = [moves[0], moves.find((outlook) => outlook.move === move)] as [
    MoveReport,
    MoveReport,
  ];
  const value = rated.ratings.find((rating) => rating.move === move)?.value ?? 0;
  const verdict = { best: move, exact: false, standing: Math.max(0, Math.min(value / FULL_VALUE, 1)) };
  if (moves.length === 1) return { ...verdict, exact: true, loss: null, reason: 'It was the only move.' };
  if (!options.endless && largestTile(slide(rows, move).rows) >= WINNING_TILE) {
    return { ...verdict, exact: true, loss: 0, reason: played.reason };
  }

  const share = 1 - played.expectedScore / Math.max(1, best.expectedScore);
  const loss = (LOSS.blunder * share) / stakesOf(rows) + Math.max(0, played.risk - best.risk);
  if (loss <= NOISE || best === played) return { ...verdict, loss: 0, reason: played.reason };
  return {
    ...verdict,
    best: best.move,
    loss: Math.min(1, loss),
    reason: explainSlip(rows, best, played, share),
    remark: effectsOf(rows, played) === effectsOf(rows, best) ? undefined : best.reason,
    nudge: `The best move ${effectsOf(rows, best)}.`,
  };
}

async function judgeMove(moment: Slide, budget: Budget<never>): Promise<Verdict<Move>> {
  const isLate = startClock(budget);
  const glance = await judgeSlide(moment, GLANCE_NODES, isLate);
  return glance.loss ? judgeSlide(moment, LOOK_NODES, isLate) : glance;
}

/** A move is judged by the expected score that it gave up and the risk that it took, over every tile that could come. */
export function createCoach(): Coach<Position, Board, Move, Options> {
  return {
    measure: "The board's health",
    async *judge(moments, budget) {
      for (const moment of moments) yield judgeMove(moment, budget);
    },
  };
}
