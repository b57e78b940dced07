// A depth-limited search for any size of board. It gives the estimates, and plays the levels below `best`.
import { type Budget, startClock } from '../../../core/budget.ts';
import { centreFirst, type Position } from '../rules/board.ts';
import { negate, winNow } from './score.ts';
import { Tally } from './tally.ts';

/** A proved score counts this many times over, which no tally comes near. */
const PROVED = 1e6;
/** The tally at which an estimate is half way to a certain win. */
const HALF_WAY_TALLY = 40;
const NODES_PER_CLOCK_READING = 1024;

export interface Reach extends Budget<never> {
  plies?: number;
  maxNodes?: number;
}

/** What a column seems to be worth: an exact score, or else an estimate strictly between -1 and 1. */
export interface Outlook {
  column: number;
  score: number;
  exact: boolean;
}

/** To two places, and never as far as a proved win or loss. */
const toEstimate = (tally: number) =>
  Math.trunc((100 * tally) / (Math.abs(tally) + HALF_WAY_TALLY)) / 100 + 0;

class Search {
  readonly #tally: Tally;
  readonly #columns: number[];
  readonly #isTimeUp: () => boolean;
  readonly #maxNodes: number;
  #nodes = 0;
  isSpent = false;

  constructor(position: Position, reach: Reach) {
    this.#tally = new Tally(position);
    this.#columns = centreFirst(position);
    this.#isTimeUp = startClock(reach);
    this.#maxNodes = reach.maxNodes ?? Number.POSITIVE_INFINITY;
  }

  get emptyCount(): number {
    return this.#tally.emptyCount;
  }

  rate(plies: number): Outlook[] {
    return this.#columns.map((column) => {
      const value = this.#tally.wins(column, this.#tally.turn)
        ? winNow(this.emptyCount) * PROVED
        : this.#try(column, plies, -Infinity, Infinity);
      const exact = Math.abs(value) >= PROVED || plies >= this.emptyCount;
      return { column, exact, score: exact ? value / PROVED : toEstimate(value) };
    });
  }

  #try(column: number, plies: number, alpha: number, beta: number): number {
    this.#tally.drop(column);
    const value = negate(this.#search(plies - 1, -beta, -alpha));
    this.#tally.lift(column);
    return value;
  }

  #search(plies: number, alpha: number, beta: number): number {
    const tally = this.#tally;
    if (++this.#nodes % NODES_PER_CLOCK_READING === 0)
      this.isSpent = this.#nodes > this.#maxNodes || this.#isTimeUp();
    if (tally.emptyCount === 0) return 0;
    if (plies === 0 || this.isSpent) return tally.balance;
    let forced = -1;
    for (const column of this.#columns) {
      if (tally.wins(column, tally.turn)) return winNow(tally.emptyCount) * PROVED;
      if (tally.wins(column, 1 - tally.turn)) forced = column;
    }
    if (forced >= 0) return this.#try(forced, plies, alpha, beta);
    let best = -Infinity;
    for (const column of this.#columns) {
      if (!tally.isOpen(column)) continue;
      best = Math.max(best, this.#try(column, plies, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }
}

/** Rates each open column by the deepest search that fits. It always sees two plies, however short the time. */
export function lookAhead(position: Position, reach: Reach): Outlook[] {
  const search = new Search(position, reach);
  const maxPlies = Math.min(reach.plies ?? Number.POSITIVE_INFINITY, search.emptyCount + 1);
  let outlooks = search.rate(2);
  for (let plies = 4; plies <= maxPlies && !outlooks.every(({ exact }) => exact); plies += 2) {
    const deeper = search.rate(plies);
    if (search.isSpent) break;
    outlooks = deeper;
  }
  return outlooks;
}
