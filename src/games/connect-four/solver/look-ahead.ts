// A depth-limited search for any size of board. It gives the estimates, and plays the levels below `best`.
import { type Budget, startClock } from '../../../core/budget.ts';
import { centreFirst, type Position } from '../rules/board.ts';
import { negate, winNow } from './score.ts';
import { LineCounts } from './tally.ts';

/** A proved score counts this many times over, which no balance comes near. */
const PROVED = 1e6;
/** The balance at which an estimate is half way to a certain win. */
const HALF_WAY_BALANCE = 40;
const NODES_PER_CLOCK_READING = 1024;

export interface Reach extends Budget<never> {
  plies?: number;
  maxNodes?: number;
}

/** What a column seems to be worth: an exact score, or else an estimate strictly between -1 and 1. */
export interface Estimate {
  column: number;
  score: number;
  exact: boolean;
}

/** To two places, and never as far as a proved win or loss. */
const toEstimate = (balance: number) =>
  Math.trunc((100 * balance) / (Math.abs(balance) + HALF_WAY_BALANCE)) / 100 + 0;

class DepthSearch {
  readonly #counts: LineCounts;
  readonly #columns: number[];
  readonly #isTimeUp: () => boolean;
  readonly #maxNodes: number;
  #nodes = 0;
  isSpent = false;

  constructor(position: Position, reach: Reach) {
    this.#counts = new LineCounts(position);
    this.#columns = centreFirst(position);
    this.#isTimeUp = startClock(reach);
    this.#maxNodes = reach.maxNodes ?? Number.POSITIVE_INFINITY;
  }

  get emptyCount(): number {
    return this.#counts.emptyCount;
  }

  rate(plies: number): Estimate[] {
    return this.#columns.map((column) => {
      const value = this.#counts.wins(column, this.#counts.turn)
        ? winNow(this.emptyCount) * PROVED
        : this.#try(column, plies, -Infinity, Infinity);
      const exact = Math.abs(value) >= PROVED || plies >= this.emptyCount;
      return { column, exact, score: exact ? value / PROVED : toEstimate(value) };
    });
  }

  #try(column: number, plies: number, alpha: number, beta: number): number {
    this.#counts.drop(column);
    const value = negate(this.#search(plies - 1, -beta, -alpha));
    this.#counts.lift(column);
    return value;
  }

  #search(plies: number, alpha: number, beta: number): number {
    const counts = this.#counts;
    if (++this.#nodes % NODES_PER_CLOCK_READING === 0)
      this.isSpent = this.#nodes > this.#maxNodes || this.#isTimeUp();
    if (counts.emptyCount === 0) return 0;
    if (plies === 0 || this.isSpent) return counts.balance;
    let forced = -1;
    for (const column of this.#columns) {
      if (counts.wins(column, counts.turn)) return winNow(counts.emptyCount) * PROVED;
      if (counts.wins(column, 1 - counts.turn)) forced = column;
    }
    if (forced >= 0) return this.#try(forced, plies, alpha, beta);
    let best = -Infinity;
    for (const column of this.#columns) {
      if (!counts.isOpen(column)) continue;
      best = Math.max(best, this.#try(column, plies, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }
}

/** Rates each open column by the deepest search that fits. It always sees two plies, however short the time. */
export function lookAhead(position: Position, reach: Reach): Estimate[] {
  const search = new DepthSearch(position, reach);
  const maxPlies = Math.min(reach.plies ?? Number.POSITIVE_INFINITY, search.emptyCount + 1);
  let estimates = search.rate(2);
  for (let plies = 4; plies <= maxPlies && !estimates.every(({ exact }) => exact); plies += 2) {
    const deeper = search.rate(plies);
    if (search.isSpent) break;
    estimates = deeper;
  }
  return estimates;
}
