// Reads a drawn board, top row first, checks that it could be a position, and works out whose turn it is.
import { InputError } from '../../../core/errors.ts';
import { dropComments, listWords, plural, quote } from '../../../core/text.ts';
import {
  type Disc,
  discOf,
  drop,
  landingRow,
  linesThrough,
  type Options,
  openColumns,
  opponentOf,
  type Position,
  type Seat,
  sizeOf,
  startPosition,
} from '../rules/board.ts';
import { MIN_SIDE } from '../rules/options.ts';

const EMPTY_MARK = '.';
/** The two marks of each style, with the one that usually moves first in front. */
const STYLES: readonly (readonly [string, string])[] = [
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

/** Real games need a few hundred. */
const MAX_DEAD_ENDS = 20_000;

/** Columns whose play leads to a position, or undefined if none are found. */
function findMoveOrder(goal: Position): number[] | undefined {
  const deadEnds = new Set<string>();

  function extend(position: Position): number[] | undefined {
    const landings = (goal.rows[0] ?? []).map((_, column) => landingRow(position, column));
    const due = landings.map((row, column) => goal.rows[row]?.[column] ?? 0);
    if (due.every((disc) => disc === 0)) return [];
    const key = landings.join();
    if (deadEnds.has(key) || deadEnds.size > MAX_DEAD_ENDS) return undefined;
    // Tall columns first, so that no column is left to be filled on its own at the end.
    const toFill = (column: number) => (landings[column] ?? 0) - landingRow(goal, column);
    const columns = openColumns(position).filter((column) => due[column] === discOf(position.turn));
    for (const column of columns.sort((a, b) => toFill(b) - toFill(a))) {
      const rest = extend(drop(position, column));
      if (rest) return [column, ...rest];
    }
    deadEnds.add(key);
    return undefined;
  }

  return extend(startPosition(sizeOf(goal)));
}

type Players = readonly [string, string];

export interface Grid {
  position: Position;
  /** Undefined if no order of play was found that leads there. */
  columns: number[] | undefined;
  players: Players;
}

function checkShape(marks: string[][], size: Options, firstColumn: number): void {
  const uneven = marks.findIndex((cells) => cells.length !== size.columns);
  if (uneven >= 0) {
    const cells = plural(marks[uneven]?.length ?? 0, 'cell');
    throw new InputError(
      `Row ${uneven + 1} from the top has ${cells}, and the board has ${size.columns} columns.`,
    );
  }
  if (marks.length !== size.rows) {
    throw new InputError(`The grid has ${plural(marks.length, 'row')}, and the board has ${size.rows}.`);
  }
  for (const [row, cells] of marks.entries()) {
    const column = cells.findIndex((mark, at) => mark !== EMPTY_MARK && marks[row + 1]?.[at] === EMPTY_MARK);
    if (column < 0) continue;
    throw new InputError(
      `The disc in column ${column + firstColumn}, row ${row + 1} from the top, is floating: the cell under it is empty.`,
    );
  }
}

/** Who may have moved first, likeliest first. Red and yellow take turns to start, but X and 1 always do. */
function listOrders(discs: string[], first: string | undefined): Players[] {
  const used = [...new Set(discs)];
  const style = STYLES.find(
    (marks) =>
      used.every((mark) => marks.includes(mark)) && (used.length > 0 || !first || marks.includes(first)),
  );
  if (!style && used.length > 0) {
    throw new InputError(`The grid mixes ${listWords(used, 'and')}. Use X and O, R and Y, or 1 and 2.`);
  }
  if (!style || (first !== undefined && !style.includes(first))) {
    throw new InputError(`The first player must be one of the grid's two marks, not ${quote(first ?? '')}.`);
  }
  const orders: Players[] = [style, [style[1], style[0]]];
  if (first !== undefined) return orders.filter(([mark]) => mark === first);
  return style.includes('R') ? orders : [style];
}

function explainCounts(discs: string[], [first, second]: Players): string {
  const count = (mark: string) => discs.filter((disc) => disc === mark).length;
  const counts = `The counts are impossible: ${first} has ${plural(count(first), 'disc')} and ${second} has ${count(second)}.`;
  if (count(second) === count(first) + 1) return `${counts} If ${second} moved first, use --first ${second}.`;
  return `${counts} Whoever moved first has as many as the other, or one more.`;
}

function toPosition(marks: string[][], players: Players, connect: number, firstColumn: number): Position {
  const rows = marks.map((cells) => cells.map((mark) => (players.indexOf(mark) + 1) as Disc));
  const turn = (rows.flat().filter(Boolean).length % 2) as Seat;
  const position: Position = { rows, turn, winner: null, lastMove: null, winningLine: [], connect };
  const findLine = (seat: Seat) =>
    rows
      .flatMap((discs, row) => discs.map((disc, column) => ({ disc, cell: { row, column } })))
      .filter(({ disc, cell }) => disc === discOf(seat) && linesThrough(position, cell, seat).length > 0)
      .map(({ cell }) => cell);
  const [overlooked] = findLine(turn);
  if (overlooked) {
    throw new InputError(
      `${players[turn]} has a line from column ${overlooked.column + firstColumn}, row ${overlooked.row + 1} from the top, ` +
        `so ${players[opponentOf(turn)]} has moved after the end.`,
    );
  }
  const winningLine = findLine(opponentOf(turn));
  return winningLine.length > 0 ? { ...position, winner: opponentOf(turn), winningLine } : position;
}

/** `first` is the mark of the player who moved first, if it was stated. */
export function readGrid(marks: string[][], size: Options, firstColumn: number, first?: string): Grid {
  checkShape(marks, size, firstColumn);
  const discs = marks.flat().filter((mark) => mark !== EMPTY_MARK);
  const orders = listOrders(discs, first?.trim().toUpperCase());
  const grids = orders
    .filter(([mark]) => discs.filter((disc) => disc === mark).length === Math.ceil(discs.length / 2))
    .map((players) => {
      const position = toPosition(marks, players, size.connect, firstColumn);
      return { position, columns: findMoveOrder(position), players };
    });
  const grid = grids.find(({ columns }) => columns) ?? grids[0];
  if (!grid) throw new InputError(explainCounts(discs, orders[0] as Players));
  return grid;
}
