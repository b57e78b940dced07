import { type Grid, legalMoves, type Move } from '../rules/board.ts';

/** An expectimax search of one board. A value is 0 for certain loss, and about 1,000 for a comfortable game. */
export interface Search {
  /** How many boards it has tried the moves of. */
  countNodes(): number;
  /** The points still to come that a value of 1 stands for. */
  readonly pointsPerValue: number;
  /** `reach` is how far to look, in bits of improbability. A move that lags by `shortfall` may be given less. */
  rate(move: Move, reach: number, shortfall: number): number;
}

export interface Effort {
  /** No further round starts after this many nodes. A round takes about as many as all those before it. */
  nodes: number;
  /** Only the best move matters, so the others may be rated roughly, and a clear choice ends the search early. */
  bestOnly?: boolean;
  isLate?(): boolean;
}

export interface Rating {
  move: Move;
  value: number;
}

const REACH_STEP = 1.5;
/** A best move that leads by this much gets a quarter of the nodes. */
const CLEAR_LEAD = 15;
/** Each move costs at least a bit, so this also bounds the length of a line. */
export const MAX_REACH = 48;

/** Searches in rounds of growing reach. Gives the legal moves, best first. */
export function rateMoves(rows: Grid, search: Search, { nodes, bestOnly, isLate }: Effort): Rating[] {
  const ratings = legalMoves(rows).map((move) => ({ move, value: 0 }));
  for (let reach = 0; reach <= MAX_REACH; reach += REACH_STEP) {
    let best = 0;
    for (const rating of ratings) {
      rating.value = search.rate(rating.move, reach, bestOnly ? Math.max(0, best - rating.value) : 0);
      if (reach > 0) best = Math.max(best, rating.value);
    }
    const [first, second] = ratings.sort((a, b) => b.value - a.value);
    if (!first || (bestOnly && !second)) break;
    const doubt = bestOnly && second ? 1 / (1 + (first.value - second.value) / CLEAR_LEAD) : 1;
    if (search.countNodes() >= nodes * doubt * doubt || isLate?.()) break;
  }
  return ratings;
}
