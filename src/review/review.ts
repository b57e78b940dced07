import { type Coach, LOSS, type Moment, type Verdict } from '../core/advice.ts';
import type { Budget } from '../core/budget.ts';
import type { Match } from '../core/match.ts';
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
  move: string;
  seat: number;
  grade: Grade;
}

export interface Review {
  /** From 0 to 100, one a seat. */
  accuracy: number[];
  moves: ReviewedMove[];
  /** The indexes of the moves that mattered most, up to three, in the order of play. */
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

/** Sums up the moves judged so far. */
export function sumUp(moves: ReviewedMove[], seats: number): Omit<Review, 'measure'> {
  const accuracy = Array.from({ length: seats }, (_, seat) =>
    accuracyOf(moves.filter((move) => move.seat === seat)),
  );
  const moments = rankSlips(moves)
    .slice(0, KEY_MOMENTS)
    .map(({ index }) => index);
  return { accuracy, moves, moments: moments.sort((one, other) => one - other) };
}

/** The coach gets each mover's own view and never the match, so it cannot judge by a hidden code or a tile to come. */
function momentsOf(match: Match, from: number): Moment[] {
  const { game } = match;
  return match.record.moves.slice(from).map((move, offset) => {
    const turn = openView(game, match.getView(from + offset));
    return { ...turn, move, after: game.getBoard(match.getPosition(from + offset + 1), turn.seat) };
  });
}

/** Grades a match's moves, and reports each as it is known. */
export async function reviewMatch(match: Match, coach: Coach, budget: ReviewBudget = {}): Promise<Review> {
  const { from = 0, timeMs, threads, signal, onProgress } = budget;
  const moments = momentsOf(match, from);
  const moves: ReviewedMove[] = [];
  for await (const verdict of coach.judge(moments, { timeMs, threads, signal })) {
    signal?.throwIfAborted();
    const { move, seat } = moments[moves.length] as Moment;
    const reviewed = { index: from + moves.length, move, seat, grade: gradeOf(verdict.loss), ...verdict };
    moves.push(reviewed);
    onProgress?.(reviewed);
  }
  return { ...sumUp(moves, match.seats), measure: coach.measure };
}
