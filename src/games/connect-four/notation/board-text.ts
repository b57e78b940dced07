// Checks that a drawn board could be a position, and works out whose turn it is.
import { InputError } from '../../../core/errors.ts';
import { listWords, plural, quote } from '../../../core/text.ts';
import {
  type Disc,
  discOf,
  linesThrough,
  type Options,
  opponentOf,
  type Position,
  type Seat,
} from '../rules/board.ts';
import { EMPTY_MARK, STYLES } from './grid-text.ts';
import { findMoveOrder } from './move-order.ts';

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
