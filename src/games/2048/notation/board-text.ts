import { InputError } from '../../../core/errors.ts';
import { checkLength, cleanText, dropComments, parseJson, plural, quote } from '../../../core/text.ts';
import { type Grid, largestTile, SIDE } from '../rules/board.ts';

/** In characters. */
export const GRID_TEXT_LIMIT = 10_000;

const EMPTY_MARK = /^(0+|0\.00?|[._·-])$/;
const ROW_BREAK = /[\n/;]/;
const DELIMITER = /[,|\t]/;
/** The rule in a drawn table, the score under a printed board, a Markdown fence, or a spreadsheet's `sep=,`. */
const DECORATION = /^\s*([+|:\s]*[-=]{3}[-=+|:\s]*|(score\b|```|sep=).*)$/i;
/** No game on the largest board can make a longer number. */
const TILE = /^(\d{1,20})(\.00?)?$/;
const QUOTED_THOUSANDS = /"\d{1,3}(,\d{3})+"/g;
const EXAMPLE = '"2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 4"';

/** Every digit, where `String` would round a tile beyond 2^53. */
export const formatTile = (tile: number): string => BigInt(tile).toString();

/** The board on one line, as `parseGrid` reads it and records store it. */
export function formatGrid(rows: Grid): string {
  return rows.map((row) => row.map(formatTile).join(' ')).join('/');
}

/** The board as a table, with a dot for an empty cell. */
export function drawGrid(rows: Grid): string {
  const width = Math.max(4, formatTile(largestTile(rows)).length);
  const draw = (tile: number) => (tile === 0 ? '.' : formatTile(tile)).padStart(width);
  return rows.map((row) => row.map(draw).join(' ')).join('\n');
}

function parseTile(text: string, row: number, column: number): number {
  if (text === '' || EMPTY_MARK.test(text)) return 0;
  const place = `Row ${row + 1}, column ${column + 1}`;
  const digits = TILE.exec(text)?.[1];
  if (!digits) {
    throw new InputError(`${place}: ${quote(text)} is not a tile. Write a power of two, or 0 for empty.`);
  }
  const tile = BigInt(digits);
  if (tile > 1n && (tile & (tile - 1n)) === 0n) return Number(tile);
  throw new InputError(`${place}: ${text} is not a tile. A tile is a power of two: 2, 4, 8 and so on.`);
}

function splitJson(text: string): string[][] {
  const value = parseJson('The board', text);
  const list = Array.isArray(value) ? value : (value as { rows?: unknown }).rows;
  if (!Array.isArray(list)) throw new InputError('A board in JSON is an array, or has one named "rows".');
  const toText = (cell: unknown) => (typeof cell === 'string' ? cell.trim() : JSON.stringify(cell ?? 0));
  const rows: unknown[] = list.some(Array.isArray) ? list : [list];
  return rows.map((row) => (Array.isArray(row) ? row : [row]).map(toText));
}

/** As a spreadsheet saves a board: one delimiter between cells, and an empty cell may be left blank. */
function splitFields(lines: string[]): string[][] | undefined {
  const all = lines.map((line) =>
    line
      .replace(/^\s*\|(.*)\|\s*$/, '$1')
      .split(DELIMITER)
      .map((field) => field.trim()),
  );
  // Where empty cells are written out, a row of blanks is only spacing.
  const hasMarks = all.flat().some((field) => EMPTY_MARK.test(field));
  const rows = hasMarks ? all.filter((row) => row.some((field) => field !== '')) : all;
  const width = rows[0]?.length ?? 0;
  const isTable = rows.every((row) => row.length === width && !row.some((field) => /\s/.test(field)));
  if (!isTable || width === 1) return undefined;
  // A delimiter that ends or indents every row of a square board is not one more column.
  const spare = [width - 1, 0].find((column) => rows.every((row) => row[column] === ''));
  const isSquareWithout = rows.length === 1 ? width - 1 === SIDE.usual ** 2 : width - 1 === rows.length;
  return spare !== undefined && isSquareWithout ? rows.map((row) => row.toSpliced(spare, 1)) : rows;
}

/** A blank line is spacing if the board is square without it, or if every row has as many. */
function checkSpacing(rows: string[][], lines: string[]): void {
  const isFilled = (line: string) => /[^\s,|]/.test(line);
  const blanks = lines.findLastIndex(isFilled) + 1 - lines.findIndex(isFilled) - rows.length;
  const width = rows[0]?.length ?? 0;
  const isOblong = rows.length > 1 && rows.length !== width && rows.every((row) => row.length === width);
  if (!isOblong || blanks <= 0 || blanks % (rows.length - 1) === 0) return;
  throw new InputError(
    `The board has a blank line among its ${rows.length} rows of ${width}. Write an empty row as zeros, and give one board at a time.`,
  );
}

function splitText(quoted: string): string[][] {
  const text = quoted.replace(QUOTED_THOUSANDS, (number) => number.replaceAll(',', '')).replace(/["']/g, '');
  // Where a spreadsheet writes a semicolon for the comma, lines hold the rows.
  const filled = text.split('\n').filter((line) => line.trim() !== '');
  const hasSemicolonCells = filled.length >= SIDE.min && filled.every((line) => /;.*;/.test(line));
  const spaced = (hasSemicolonCells ? text.replaceAll(';', ',') : text)
    .split(ROW_BREAK)
    .filter((line) => !DECORATION.test(line));
  const lines = spaced.filter((line) => /\S|\t.*\t/.test(line));
  const splitWords = (line: string) => line.split(/[\s,|]+/).filter((word) => word !== '');
  const rows = splitFields(lines) ?? lines.filter((line) => line.trim() !== '').map(splitWords);
  checkSpacing(rows, spaced);
  return rows;
}

/** A single row of 16 cells is the usual board, and likewise for the other squares. */
function fold(cells: string[]): string[][] {
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side) || side < SIDE.min) {
    throw new InputError(
      `The board has ${plural(cells.length, 'cell')} in one row. Give all 16, or split the rows: ${EXAMPLE}.`,
    );
  }
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

function checkShape(rows: Grid): void {
  const widths = rows.map((row) => row.length);
  const votes = (width: number) => widths.filter((other) => other === width).length;
  const width = widths.reduce((usual, other) => (votes(other) > votes(usual) ? other : usual));
  const ragged = widths.findIndex((other) => other !== width);
  if (ragged >= 0) {
    throw new InputError(
      `Row ${ragged + 1} has ${plural(widths[ragged] ?? 0, 'cell')}, but row ${widths.indexOf(width) + 1} has ${width}.`,
    );
  }
  if (Math.min(rows.length, width) < SIDE.min || Math.max(rows.length, width) > SIDE.max) {
    throw new InputError(
      `A board has ${SIDE.min} to ${SIDE.max} rows and columns, and this has ${plural(rows.length, 'row')} of ${width}.`,
    );
  }
}

/** Reads a board as people type, paste or save it. Throws an `InputError` that names the place. */
export function parseGrid(input: string): Grid {
  checkLength('A board', input, GRID_TEXT_LIMIT);
  const text = dropComments(cleanText(input));
  const split = /^\s*[[{]/.test(text) ? splitJson(text.trim()) : splitText(text);
  const [first] = split;
  if (!first) throw new InputError(`No board was given. Write one like ${EXAMPLE}.`);
  const cells = split.length === 1 ? fold(first) : split;
  const rows = cells.map((row, index) => row.map((cell, column) => parseTile(cell, index, column)));
  checkShape(rows);
  if (largestTile(rows) === 0) throw new InputError('The board has no tiles.');
  return rows;
}
