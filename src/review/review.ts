import { type Coach, LOSS, type Moment, type Verdict } from '../core/advice.ts';
import type { Budget } from '../core/budget.ts';
import type { Match } from '../core/match.ts';
import { canonical } from '../core/text.ts';
import { openView } from '../core/view.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** As in chess. They keep the grades apart without colour. */
export const GRADE_MARKS: Record<Grade, string> = {
  best: '★',
  good: '✓',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

/** A move that gives up everything counts this many times over, so that quiet moves do not hide it. */
const WORST_WEIGHT = 3;

export function gradeOf(loss: number | null): Grade {
  if (loss === null) return 'good';
  if (loss >= LOSS.blunder) return 'blunder';
  if (loss >= LOSS.mistake) return 'mistake';
  if (loss >= LOSS.inaccuracy) return 'inaccuracy';
  return loss > 0 ? 'good' : 'best';
}

export const isSlip = ({ loss }: Pick<Verdict, 'loss'>): boolean => loss !== null && loss >= LOSS.inaccuracy;

/** From 0 to 100, to one decimal place, for one seat's moves. With no move to count, it is 100. */
export function accuracyOf(verdicts: readonly Pick<Verdict, 'loss' | 'isDecisive'>[]): number {
  let lost = 0;
  let weights = 0;
  for (const { loss, isDecisive } of verdicts) {
    if (loss === null || isDecisive) continue;
    const weight = 1 + (WORST_WEIGHT - 1) * loss;
    lost += weight * loss;
    weights += weight;
  }
  const kept = weights === 0 ? 1 : 1 - lost / weights;
  const share = verdicts.some(({ isDecisive }) => isDecisive) ? kept / 2 : kept;
  return Math.round(1000 * share) / 10;
}

const KEY_MOMENTS = 3;

export interface ReviewedMove extends Verdict {
  /** Its place among the record's moves, from 0. */
  index: number;
  /** Its gesture's place among the gestures, from 0. The moves of one gesture share their grade. */
  gesture: number;
  /** What screens call its gesture: the count of moves that it leaves. */
  number: number;
  move: string;
  seat: number;
  grade: Grade;
  /** A secret move of a game that is not over. Its `move` and `best` are then `?`. */
  isSecret?: boolean;
}

export interface Review {
  /** From 0 to 100, one a seat. */
  accuracy: number[];
  moves: ReviewedMove[];
  /** The indexes at which the gestures that mattered most begin, up to three, in the order of play. */
  moments: number[];
  /** What each move's `standing` measures. */
  measure: string;
}

export interface ReviewBudget extends Budget<ReviewedMove> {
  /** Judge only the moves from this index on. */
  from?: number;
}

/** The worst first. */
export function rankSlips(moves: readonly ReviewedMove[]): ReviewedMove[] {
  const harmOf = ({ loss, isDecisive }: ReviewedMove) => (loss ?? 0) + (isDecisive ? 1 : 0);
  return moves.filter(isSlip).sort((one, other) => harmOf(other) - harmOf(one));
}

/** One entry for each gesture, as its player saw it: where it began, and as it would be typed. */
export function listGestures(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves
    .filter(({ gesture }, place) => gesture !== moves[place - 1]?.gesture)
    .map((first) => ({ ...first, ...first.asTyped }));
}

/** Sums up the moves judged so far. A gesture counts once. */
export function sumUp(moves: ReviewedMove[], seats: number): Omit<Review, 'measure'> {
  const gestures = listGestures(moves);
  const accuracy = Array.from({ length: seats }, (_, seat) =>
    accuracyOf(gestures.filter((gesture) => gesture.seat === seat)),
  );
  const moments = rankSlips(gestures)
    .slice(0, KEY_MOMENTS)
    .map(({ index }) => index);
  return { accuracy, moves, moments: moments.sort((one, other) => one - other) };
}

/** The coach gets each mover's own view and never the match, so it cannot judge by a hidden code or a tile to come. */
function momentsOf(match: Match, from: number): Moment[] {
  const { game, options, record, stops } = match;
  return stops.flatMap((start, gesture) => {
    const first = Math.max(start, from);
    const moments = record.moves.slice(first, stops[gesture + 1] ?? start).map((move, offset) => {
      const turn = openView(game, match.getView(first + offset));
      return { ...turn, move, after: game.getBoard(match.getPosition(first + offset + 1), turn.seat) };
    });
    const lastChosen = moments.findLastIndex(
      ({ board, move }, offset) => offset === 0 || game.getAutoMove?.(board, options) !== move,
    );
    return moments.map((moment, offset) => ({ ...moment, gesture, isAutomatic: offset > lastChosen }));
  });
}

const SECRET_MOVE = '?';

/** What is said of a move in an unfinished game, if the move or its verdict would give away what another seat may not see. */
function withhold(match: Match, index: number, { move, board }: Moment) {
  if (match.isOver || !match.game.secrets) return undefined;
  const ungraded = { loss: null, exact: true, standing: 0 };
  if (match.hidesMove(index)) {
    const reason = 'It stays a secret until the game is over.';
    return { ...ungraded, move: SECRET_MOVE, best: SECRET_MOVE, isSecret: true, reason };
  }
  const shared = match.game.getBoard(match.getPosition(index), null);
  if (match.seats === 1 || canonical(board) === canonical(shared)) return undefined;
  return {
    ...ungraded,
    best: move,
    reason: 'It is graded once the game is over, since its player knows a secret.',
  };
}

interface Judged {
  index: number;
  moment: Moment;
  verdict: Verdict;
}

function gradeGesture(judged: Judged[]): ReviewedMove[] {
  const harmOf = ({ moment, verdict }: Judged) => (moment.isAutomatic ? -2 : (verdict.loss ?? -1));
  const worst = judged.reduce((one, other) => (harmOf(other) > harmOf(one) ? other : one));
  const { loss, exact, reason, isDecisive } = worst.verdict;
  const last = judged.at(-1) as Judged;
  const { standing } = last.verdict;
  const shared = { number: last.index + 1, loss, exact, reason, standing, ...(isDecisive && { isDecisive }) };
  return judged.map(({ index, moment: { gesture, move, seat, isAutomatic }, verdict }) => ({
    index,
    gesture,
    move,
    seat,
    grade: gradeOf(loss),
    ...(isAutomatic && !('isSecret' in verdict) ? { best: move } : verdict),
    ...shared,
  }));
}

/** Grades a match's gestures, and reports each one's moves as it is known. */
export async function reviewMatch(match: Match, coach: Coach, budget: ReviewBudget = {}): Promise<Review> {
  const { from = 0, timeMs, threads, signal, onProgress } = budget;
  const moments = momentsOf(match, from);
  const moves: ReviewedMove[] = [];
  const judged: Judged[] = [];
  for await (const verdict of coach.judge(moments, { timeMs, threads, signal })) {
    signal?.throwIfAborted();
    const place = moves.length + judged.length;
    const [index, moment] = [from + place, moments[place] as Moment];
    judged.push({ index, moment, verdict: withhold(match, index, moment) ?? verdict });
    if (moments[place + 1]?.gesture === moment.gesture) continue;
    for (const reviewed of gradeGesture(judged.splice(0))) {
      moves.push(reviewed);
      onProgress?.(reviewed);
    }
  }
  return { ...sumUp(moves, match.seats), measure: coach.measure };
}
