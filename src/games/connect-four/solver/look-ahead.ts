// A depth-limited search for any size of board. It gives the estimates, and plays the levels below `best`.

import { type Budget, startClock } from '../../../core/budget.ts';
import { centreFirst, countEmpty, DIRECTIONS, landingRow, type Position, sizeOf } from '../rules/board.ts';
import { negate, winNow } from './score.ts';

/** What an unblocked line is worth to its owner, by the number of discs that it lacks. Others count 1. */
const WORTH_BY_LACK = [0, 12, 4];

function listLines(position: Position): number[][] {
  const { rows, columns, connect } = sizeOf(position);
  return Array.from({ length: rows * columns }).flatMap((_, first) =>
    DIRECTIONS.flatMap((step) => {
      const lastRow = Math.floor(first / columns) + step.row * (connect - 1);
      const lastColumn = (first % columns) + step.column * (connect - 1);
      if (lastRow < 0 || lastRow >= rows || lastColumn >= columns) return [];
      return [
        Array.from({ length: connect }, (_, index) => first + index * (step.row * columns + step.column)),
      ];
    }),
  );
}

/** A board that is changed in place, and counts each player's discs in every line as it goes. */
class LineCounts {
  turn: number;
  emptyCount: number;
  readonly #width: number;
  readonly #connect: number;
  /** For each column, the cell where a disc would land, counted along the rows from the top. Negative if full. */
  readonly #landings: number[];
  readonly #linesByCell: number[][];
  /** At twice a line's number plus a seat. */
  readonly #counts: Uint8Array;
  /** By the number of discs in a line. */
  readonly #worths: number[];
  #firstPlayersLead = 0;

  constructor(position: Position) {
    const { columns, connect } = sizeOf(position);
    const lines = listLines(position);
    const discs = position.rows.flat();
    this.turn = position.turn;
    this.emptyCount = countEmpty(position);
    this.#width = columns;
    this.#connect = connect;
    this.#landings = Array.from(
      { length: columns },
      (_, column) => landingRow(position, column) * columns + column,
    );
    this.#linesByCell = discs.map(() => []);
    for (const [line, cells] of lines.entries())
      for (const cell of cells) this.#linesByCell[cell]?.push(line);
    this.#counts = new Uint8Array(2 * lines.length);
    this.#worths = Array.from({ length: connect + 1 }, (_, count) =>
      count ? (WORTH_BY_LACK[connect - count] ?? 1) : 0,
    );
    for (const [cell, disc] of discs.entries()) if (disc) this.#count(cell, disc - 1, 1);
  }

  /** The worth of the mover's lines, less that of the opponent's. */
  get balance(): number {
    return this.turn === 0 ? this.#firstPlayersLead : 0 - this.#firstPlayersLead;
  }

  isOpen(column: number): boolean {
    return this.#landing(column) >= 0;
  }

  wins(column: number, seat: number): boolean {
    if (!this.isOpen(column)) return false;
    for (const line of this.#linesByCell[this.#landing(column)] ?? []) {
      if (this.#counts[2 * line + seat] === this.#connect - 1) return true;
    }
    return false;
  }

  drop(column: number): void {
    const cell = this.#landing(column);
    this.#count(cell, this.turn, 1);
    this.#landings[column] = cell - this.#width;
    this.turn = 1 - this.turn;
    this.emptyCount--;
  }

  lift(column: number): void {
    const cell = this.#landing(column) + this.#width;
    this.turn = 1 - this.turn;
    this.#count(cell, this.turn, -1);
    this.#landings[column] = cell;
    this.emptyCount++;
  }

  #landing(column: number): number {
    return this.#landings[column] ?? -1;
  }

  #count(cell: number, seat: number, change: number): void {
    for (const line of this.#linesByCell[cell] ?? []) {
      this.#firstPlayersLead -= this.#worth(line);
      this.#counts[2 * line + seat] = (this.#counts[2 * line + seat] ?? 0) + change;
      this.#firstPlayersLead += this.#worth(line);
    }
  }

  #worth(line: number): number {
    const first = this.#counts[2 * line] ?? 0;
    const second = this.#counts[2 * line + 1] ?? 0;
    return first > 0 && second > 0 ? 0 : (this.#worths[first] ?? 0) - (this.#worths[second] ?? 0);
  }
}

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
