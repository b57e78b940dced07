import { countEmpty, DIRECTIONS, landingRow, type Position, sizeOf } from '../rules/board.ts';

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
export class LineCounts {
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
