import { type Coach, LOSS, type Verdict } from '../../../core/advice.ts';
import type { Budget } from '../../../core/budget.ts';
import { USUAL_NAMES } from '../notation/picture.ts';
import {
  type Board,
  centreFirst,
  columnOf,
  countEmpty,
  drop,
  isStandard,
  type Move,
  moveOf,
  type Options,
  openColumns,
  type Position,
  sizeOf,
} from '../rules/board.ts';
import { findLineFrom, planEffort, rankColumns, reportColumns } from '../solver/analysis.ts';
import { type Assessment, exactly, isExact, negate, winNow } from '../solver/score.ts';
import { Search } from '../solver/search.ts';
import { type Choice, explainBest, explainSlip, nudgeTowards, resultOf } from './reasons.ts';

const SPOILS: Record<string, number> = { 'win loss': 1, 'draw loss': 0.75, 'win draw': 0.45 };
/** Winning later, or losing sooner, by four discs is an inaccuracy, and never worse than that. */
const LOSS_PER_DISC = LOSS.inaccuracy / 4;
const WORST_PACE = 0.2;
/** Two estimates this close cannot be told apart. */
const NOISE = 0.06;

const worthOf = ({ score }: Assessment) => Math.max(-1, Math.min(score, 1));

function lossOf(best: Assessment, played: Assessment): number {
  const [could, did] = [best, played].map(resultOf);
  if (could && did) {
    return (
      SPOILS[`${could} ${did}`] ??
      Math.min(WORST_PACE, Math.max(0, best.score - played.score) * LOSS_PER_DISC)
    );
  }
  const gap = worthOf(best) - worthOf(played);
  return gap > NOISE ? gap / 2 : 0;
}

/** For one move. On the standard board, hardly any needs more. */
const MOVE_NODES = 1_000_000;
/** On other boards the opening is out of reach whatever is spent, and estimates take over. */
const OTHER_MOVE_NODES = 100_000;
/** A line is cut short rather than hold up the review. */
const LINE_NODES = 20_000;
/** On the chart, the slowest win stands this far above a draw, and a win at once stands at the top. */
const SLOWEST_WIN = 0.2;

interface Comparison {
  best: Choice;
  played: Choice;
}

const exactChoice = (move: Move, score: number): Choice => ({ move, score, ...exactly(score) });

/** Two scores are enough, which is far less work than all the columns. Undefined if the budget runs out. */
async function compareExactly(
  search: Search,
  position: Position,
  move: Move,
): Promise<Comparison | undefined> {
  const reply = await search.score(drop(position, columnOf(move)));
  const own = await search.score(position);
  if (!isExact(own) || !isExact(reply)) return undefined;
  const played = exactChoice(move, negate(reply.lower));
  if (played.score === own.lower) return { best: played, played };
  const others = centreFirst(position).filter((column) => column !== columnOf(move));
  const best = await search.findColumn(position, own.lower, others);
  return best === undefined ? undefined : { best: exactChoice(moveOf(best), own.lower), played };
}

/** How the opponent makes the move pay, as far as that can be proved in a moment. */
async function describeRefutation(search: Search, position: Position, { move, score }: Choice) {
  const child = drop(position, columnOf(move));
  const line = await search.findLine(child, negate(score));
  const { winner, lastMove, rows } = line.reduce(drop, child);
  if (winner === null || !lastMove) return undefined;
  const cell = `column ${moveOf(lastMove.column)}, row ${rows.length - lastMove.row}`;
  return `The opponent wins in ${cell}, after ${line.map(moveOf).join(' ')}.`;
}

function standingOf(position: Position, { score }: Choice): number {
  const pace = Math.abs(score) / winNow(countEmpty(position));
  const lead = Math.abs(score) < 1 ? SLOWEST_WIN * Math.abs(score) : SLOWEST_WIN + (0.5 - SLOWEST_WIN) * pace;
  return score > 0 === (position.turn === 0) ? 0.5 + lead : 0.5 - lead;
}

function judgeMove(position: Position, move: Move, budget: Budget<never>): Promise<Verdict<Move>> {
  const maxNodes = isStandard(sizeOf(position)) ? MOVE_NODES : OTHER_MOVE_NODES;
  const { proof, estimate } = planEffort(position, budget, maxNodes);
  return Search.use(position, { ...proof, threads: 1 }, async (search) => {
    async function compareRoughly(): Promise<Comparison> {
      const ranked = rankColumns(
        reportColumns(position, await search.scoreColumns(position), USUAL_NAMES, estimate),
      );
      return { best: ranked[0], played: ranked.find((report) => report.move === move) } as Comparison;
    }

    const { best, played } = (await compareExactly(search, position, move)) ?? (await compareRoughly());
    const loss = lossOf(best, played);
    const verdict = { exact: isExact(best) && isExact(played), standing: standingOf(position, played) };
    if (openColumns(position).length === 1)
      return { ...verdict, best: move, loss: null, reason: 'It was the only move.' };
    if (loss === 0) return { ...verdict, best: move, loss, reason: explainBest(position, played) };

    search.limit(LINE_NODES);
    const isThrown = isExact(played) && played.score < 0 && best.score >= 0;
    const remark = isThrown ? await describeRefutation(search, position, played) : undefined;
    const line = await findLineFrom(search, position, { ...best, exact: isExact(best) });
    const reason = explainSlip(position, best, played);
    return { ...verdict, best: best.move, loss, reason, remark, nudge: nudgeTowards(position, best), line };
  });
}

/** A move is judged by its exact score beside the best column's, or by estimates where that is out of reach. */
export function createCoach(): Coach<Position, Board, Move, Options> {
  return {
    measure: "The first player's result with best play",
    async *judge(moments, budget) {
      for (const { imagine, move } of moments) yield judgeMove(imagine(), move, budget);
    },
  };
}
