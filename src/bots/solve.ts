// The answer to a position of any game.
import type { Advice } from '../core/advice.ts';
import type { Budget, SolverResult } from '../core/budget.ts';
import type { Turn } from '../core/view.ts';
import { Expert } from './expert.ts';
import { describeObstacle, summarise, toAdvice } from './reasons.ts';

/** Only time and memory limit the proof. */
const EFFORT = { playouts: 20_000, exactly: { moves: Infinity, timeShare: 0.8 } };

export interface Solution extends SolverResult {
  /** Null once the game is over. */
  best: string | null;
  /** For the seat to move: a score, or from 0 for a loss to 1 for a win. */
  values: Record<string, number>;
  /** Best first. In a game with secrets, `share` is how often balanced play makes the move. */
  moves: (Advice & { share?: number })[];
}

export async function solveTurn(turn: Turn, budget: Budget<never> = {}): Promise<Solution> {
  const ratings = await new Expert(() => EFFORT).rate({ ...turn, ...budget });
  const moves = ratings.moves.map((rating) => ({
    ...toAdvice(rating, ratings.payoffs),
    share: rating.share,
  }));
  return {
    best: moves[0]?.move ?? null,
    values: Object.fromEntries(moves.map(({ move, value }) => [move, value])),
    exact: ratings.isExact,
    summary: [summarise(ratings), describeObstacle(ratings)].filter(Boolean).join(' '),
    moves,
  };
}
