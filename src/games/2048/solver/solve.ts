import { type Budget, type SolverResult, startClock } from '../../../core/budget.ts';
import { parseChoice, parseInteger } from '../../../core/options.ts';
import { explainMove, summarise } from '../advice/reasons.ts';
import { parseGrid } from '../notation/board-text.ts';
import { type Grid, isWinning, type Move, slide, WINNING_TILE } from '../rules/board.ts';
import { riskOf } from './risk.ts';
import { type Evaluation, evaluator, type Method, NETWORK_SIZES, type NetworkSize } from './search.ts';

export interface SolveInput {
  /** Rows of tiles, or text in any form that `parseGrid` reads. */
  board: Grid | string;
  /** The points scored so far, which expected scores include. Default 0. */
  score?: number;
  /** Default `small`, which loads at once. */
  network?: NetworkSize;
  /** How much to search. By default a few hundredths of a second's worth, or all of the budget's `timeMs`. */
  nodes?: number;
}

export interface MoveReport {
  move: Move;
  /** An estimate of the final score, if the game goes on to its end with strong play. */
  expectedScore: number;
  /** The exact chance, 0 to 1, of losing within four moves, this one included, with the safest play. */
  risk: number;
  reason: string;
}

export interface Solution extends SolverResult {
  /** Null on a finished board. */
  best: Move | null;
  /** The expected score of each legal move. */
  values: Partial<Record<Move, number>>;
  /** Best first. */
  moves: MoveReport[];
  method: Method;
  nodes: number;
}

const DEFAULT_NODES = 20_000;
export const MAX_NODES = 1e9;

/** Puts a search's evaluation in the player's terms. A move that ends the game with a win comes first. */
export function explain(
  rows: Grid,
  score: number,
  evaluation: Evaluation,
  options = { endless: true },
): Solution {
  const { ratings, pointsPerValue, method, nodes } = evaluation;
  const rated = ratings.map(({ move, value }) => {
    const expectedScore = score + Math.max(slide(rows, move).points, Math.round(value * pointsPerValue));
    const risk = riskOf(rows, move, options.endless ? undefined : WINNING_TILE);
    return { move, expectedScore, risk, wins: isWinning(rows, move, options) };
  });
  const top = Math.max(...rated.map((facts) => facts.expectedScore));
  const ranked = rated
    .map((facts) => (facts.wins ? { ...facts, expectedScore: top } : facts))
    .sort((a, b) => +b.wins - +a.wins || b.expectedScore - a.expectedScore);
  const moves = ranked.map((facts) => {
    const { move, expectedScore, risk } = facts;
    return { move, expectedScore, risk, reason: explainMove(rows, facts, ranked[0] ?? facts) };
  });
  const values = Object.fromEntries(moves.map(({ move, expectedScore }) => [move, expectedScore]));
  const best = moves[0]?.move ?? null;
  // Expected scores are estimates, so only a finished board has an exact answer.
  return { best, values, moves, summary: summarise(ranked), exact: best === null, method, nodes };
}

export async function solve(input: SolveInput, budget: Budget<never> = {}): Promise<Solution> {
  const isLate = startClock(budget);
  const rows = parseGrid(typeof input.board === 'string' ? input.board : JSON.stringify(input.board ?? []));
  const score = parseInteger('The score', input.score ?? 0, 0, Number.MAX_SAFE_INTEGER);
  const size = parseChoice('The network', input.network ?? 'small', NETWORK_SIZES);
  const usualNodes = budget.timeMs === undefined ? DEFAULT_NODES : MAX_NODES;
  const nodes = parseInteger('The number of nodes', input.nodes ?? usualNodes, 1, MAX_NODES);
  return explain(rows, score, await evaluator.rate(rows, size, { nodes, isLate }));
}
