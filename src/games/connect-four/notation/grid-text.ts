// Reads a drawn board, top row first, into the marks that people used for its discs.
import { InputError } from '../../../core/errors.ts';
import { dropComments, quote } from '../../../core/text.ts';
import { MIN_SIDE } from '../rules/game.ts';

export const EMPTY_MARK = '.';
/** The two marks of each style, with the one that usually moves first in front. */
export const STYLES: readonly (readonly [string, string])[] = [
  ['X', 'O'],
  ['R', 'Y'],
  ['1', '2'],
];

const MARKS = new Map<string, string>([
  ...[...'.0_-*·•⚪⚫⬜⬛○'].map((mark) => [mark, EMPTY_MARK] as const),
  ...STYLES.flat().map((mark) => [mark, mark] as const),
  ['🔴', 'R'],
  ['🟡', 'Y'],
]);
const RULERS = ['123456789101112', '01234567891011', 'ABCDEFGHIJKL'];
const WALL = /[|│┃║]/;
const PADDING = /[\s,;"'[\]()|│┃║]/g;

/** Between walls, or the commas or tabs of a spreadsheet, a cell with nothing in it is empty. */
function splitCells(row: string): string[] {
  const walled = row.split(WALL).slice(1, -1);
  const cells = (walled.length > 1 ? walled : row.split(/[,;\t]/)).map((cell) => cell.replace(PADDING, ''));
  const isDelimited = cells.length >= MIN_SIDE && cells.every((cell) => [...cell].length <= 1);
  if (isDelimited && !/\]\s*,\s*$/.test(row)) return cells.map((cell) => cell || EMPTY_MARK);
  return [...row.replace(PADDING, '')];
}

/** Blank lines, rules between rows, and the columns' numbers or letters. */
function isDecoration(row: string, width: number): boolean {
  const cells = splitCells(row).join('');
  const isRuler = cells.length >= MIN_SIDE && RULERS.some((ruler) => ruler.startsWith(cells));
  // A dash for each column is an empty row, and any more of them are a rule.
  const isRule = /^[-+=\u2500-\u257f]*$/.test(cells) && cells !== '-'.repeat(width);
  return isRuler || isRule;
}

/** Rows end at a line's end, at a slash, or at the bracket of a nested list. */
export function splitRows(text: string, width: number): string[][] {
  return dropComments(text)
    .toUpperCase()
    .split(/\n|\/|(?<=\])\s?,\s?(?=\[)/)
    .filter((row) => !isDecoration(row, width))
    .map(splitCells);
}

export const isMark = (cell: string): boolean => MARKS.has(cell);

/** Each cell as `EMPTY_MARK` or one of the `STYLES`' marks. */
export function readMarks(rows: string[][], firstColumn: number): string[][] {
  return rows.map((cells, row) =>
    cells.map((cell, column) => {
      const mark = MARKS.get(cell);
      if (mark) return mark;
      throw new InputError(
        `Row ${row + 1} from the top has ${quote(cell)} in column ${column + firstColumn}. ` +
          'Draw discs as X and O, R and Y, or 1 and 2, and empty cells as dots.',
      );
    }),
  );
}
