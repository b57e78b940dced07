import { type Grid, linesOf, type Move, widthOf } from '../rules/board.ts';

/** A board of any size, ready to search: a byte a cell in reading order, 0 for empty and n for the tile 2^n. */
export type Ranks = Uint8Array;
/** The cells of a row or column, from the wall that its tiles move towards. */
export type Line = readonly number[];
export type Lines = Record<Move, Line[]>;

export const toRanks = (rows: Grid): Ranks =>
  Uint8Array.from(rows.flat(), (tile) => (tile === 0 ? 0 : Math.round(Math.log2(tile))));

const linesByShape = new Map<string, Lines>();

export function linesFor(rows: Grid): Lines {
  const width = widthOf(rows);
  const shape = `${rows.length} by ${width}`;
  const along = (move: Move) =>
    linesOf(rows.length, width, move).map((line) => line.map(({ row, column }) => row * width + column));
  const lines = linesByShape.get(shape) ?? { w: along('w'), a: along('a'), s: along('s'), d: along('d') };
  linesByShape.set(shape, lines);
  return lines;
}

/** Undefined if nothing moves. */
export function slideRanks(ranks: Ranks, lines: Line[]): Ranks | undefined {
  const slid = new Uint8Array(ranks.length);
  let changed = false;
  for (const line of lines) {
    let filled = 0;
    let mergeable = 0;
    for (const cell of line) {
      const rank = ranks[cell] ?? 0;
      if (rank === 0) continue;
      const merges = rank === mergeable;
      const target = line[merges ? filled - 1 : filled++] ?? cell;
      slid[target] = merges ? rank + 1 : rank;
      mergeable = merges ? 0 : rank;
      changed ||= target !== cell;
    }
  }
  return changed ? slid : undefined;
}

export function gapsOf(ranks: Ranks): number[] {
  const gaps: number[] = [];
  for (let cell = 0; cell < ranks.length; cell++) if (ranks[cell] === 0) gaps.push(cell);
  return gaps;
}
