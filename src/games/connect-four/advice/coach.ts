import type { Budget } from '../../../core/budget.ts';
import { type Coach, LOSS, type Verdict } from '../../../core/coach.ts';
import { plural } from '../../../core/text.ts';
import { type Names, USUAL_NAMES } from '../notation/picture.ts';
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
import { describeScore, describeTactic } from './reasons.ts';
import { findTactic, type TacticKind } from './tactics.ts';

// What the difference between two columns' scores comes to, as a loss and in words.

type Result = 'win' | 'draw' | 'loss';

export interface Choice extends Assessment {
  move: Move;
}

const SPOILS: Record<string, number> = { 'win loss': 1, 'draw loss': 0.75, 'win draw': 0.45 };
/** Winning later, or losing sooner, by four discs is an inaccuracy, and never worse than that. */
const LOSS_PER_DISC = LOSS.inaccuracy / 4;
const WORST_PACE = 0.2;
/** Two estimates this close cannot be told apart. */
const NOISE = 0.06;

/** Only the opponent is ever named, so the sentences suit either seat and any colours. */
const NAMES: Names = { players: ['the opponent', 'the opponent'], firstColumn: 1 };
const FAULTS: TacticKind[] = ['ignores-threat', 'allows-win-above', 'allows-two-threats'];

const NUDGES: Partial<Record<TacticKind, string>> = {
  wins: 'There is a win in one move.',
  blocks: 'What does the opponent threaten?',
  'two-threats': 'One disc can make two threats at once.',
  threatens: 'Look for a move that forces the reply.',
};

function resultOf(assessment: Assessment): Result | undefined {
  if (assessment.lower > 0) return 'win';
  if (assessment.upper < 0) return 'loss';
  return isExact(assessment) ? 'draw' : undefined;
}

const worthOf = ({ score }: Assessment) => Math.max(-1, Math.min(score, 1));

export function lossOf(best: Assessment, played: Assessment): number {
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

function describeChange(best: Assessment, played: Assessment): string {
  const [could, did] = [best, played].map(resultOf);
  if (!could || !did) return did === 'loss' ? 'It loses by force' : 'It seems to give ground';
  if (could !== did) return `It turns a ${could} into a ${did}`;
  const discs = plural(Math.round(best.score - played.score), 'disc');
  return did === 'win' ? `It still wins, but ${discs} later` : `It loses ${discs} sooner`;
}

/** Names the threat that the move allowed, or else the one that the better move would have made. */
export function explainSlip(position: Position, best: Choice, played: Choice): string {
  const [missed, fault] = [best, played].map(({ move }) => findTactic(position, columnOf(move)));
  const change = describeChange(best, played);
  if (missed?.kind !== 'wins' && fault && FAULTS.includes(fault.kind)) {
    return `${change}: it ${describeTactic(position, fault, NAMES)}.`;
  }
  const isTelling = missed && !FAULTS.includes(missed.kind);
  const merit = isTelling ? describeTactic(position, missed, NAMES) : describeScore(position, best, NAMES);
  return `${change}, where column ${best.move} ${merit}.`;
}

export function explainBest(position: Position, played: Choice): string {
  const tactic = findTactic(position, columnOf(played.move));
  if (tactic?.kind === 'wins') return 'It wins the game.';
  const outcome = `with best play this side ${describeScore(position, played, NAMES)}`;
  if (tactic?.kind === 'blocks') return `It blocks a win, and ${outcome}.`;
  if (!tactic || FAULTS.includes(tactic.kind)) return `No column does better: ${outcome}.`;
  return `It ${describeTactic(position, tactic, NAMES)}, and ${outcome}.`;
}

export function nudgeTowards(position: Position, best: Choice): string {
  const kind = findTactic(position, columnOf(best.move))?.kind;
  const outlook = `With the right move this side ${describeScore(position, best, NAMES)}.`;
  return (kind && NUDGES[kind]) ?? `${outlook} Which cells must the opponent not get?`;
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
  const { proof, estimate } = planEffort(
    position,
    budget,
    isStandard(sizeOf(position)) ? MOVE_NODES : OTHER_MOVE_NODES,
  );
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
