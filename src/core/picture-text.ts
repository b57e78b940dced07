// A picture in characters: plain for a pipe or a server, and with a painter for a terminal.
import { formatBoardOf, type Game } from './game.ts';
import { movesOf, type Picture, type PictureGrid, type PictureItem, type PictureRow } from './picture.ts';
import { pictureOf } from './picture-check.ts';
import { plural, printable } from './text.ts';

/** Where an item is written: the middle of its characters, and its line. */
export interface Spot {
  item: PictureItem;
  x: number;
  y: number;
  /** In a grid. */
  cell?: { surface: PictureGrid['surface']; isDark: boolean };
}

/** `sign` has a space or a bracket at each end. What comes back must take up the same width. */
export type Painter = (sign: string, spot: Spot) => string;

const SUIT_SIGNS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
const DISC_LETTERS = {
  black: 'B',
  white: 'W',
  red: 'R',
  yellow: 'Y',
  blue: 'b',
  green: 'G',
  orange: 'O',
  purple: 'P',
};
/** A row goes on to another line beyond this. */
const LINE_WIDTH = 76;

const oneLine = (text: string) => printable(text).replace(/[\n\t]/g, ' ');

function signOf(item: PictureItem, isInGrid: boolean): string {
  const { disc, card, suit, die, chips, counter, of, text } = item;
  if (disc) return text || DISC_LETTERS[disc];
  if (card !== undefined) return card === null ? '##' : card + (suit ? SUIT_SIGNS[suit] : '');
  if (die !== undefined) return isInGrid ? String(die) : `die ${die}`;
  if (chips !== undefined) return isInGrid ? String(chips) : plural(chips, 'chip');
  if (counter !== undefined) return of === undefined || isInGrid ? String(counter) : `${counter} of ${of}`;
  return text || (movesOf(item).length > 0 ? '*' : '·');
}

function formatRow({ row, label }: PictureRow, top: number, paint: Painter): string[] {
  const lines: string[] = [];
  let line = label ? `${oneLine(label)}:` : '';
  let x = line.length;
  for (const item of row) {
    const name = item.label ? `${oneLine(item.label)}:` : '';
    const [open, close] = movesOf(item).length > 0 ? '[]' : item.marked ? '()' : '  ';
    const sign = open + oneLine(signOf(item, false)) + close;
    if (x > 0 && x + name.length + sign.length > LINE_WIDTH) {
      lines.push(line);
      [line, x] = ['', 0];
    }
    const start = (x > 0 ? ' ' : '') + name;
    line += start + paint(sign, { item, x: x + start.length + sign.length / 2, y: top + lines.length });
    x += start.length + sign.length;
  }
  return [...lines, line];
}

function formatGrid({ grid, surface, columns, rows }: PictureGrid, top: number, paint: Painter): string[] {
  const signs = grid.map((items) => items.map((item) => oneLine(signOf(item, true))));
  const width = Math.max(1, ...[...signs.flat(), ...(columns ?? [])].map(({ length }) => length));
  const margin = rows ? Math.max(0, ...rows.map(({ length }) => length)) + 1 : 0;
  const head = columns
    ? [' '.repeat(margin) + columns.map((name) => ` ${oneLine(name).padStart(width)} `).join('')]
    : [];
  const lines = grid.map((items, row) => {
    const cells = items.map((item, column) => {
      const [open, close] = item.marked ? '()' : '  ';
      return paint(open + (signs[row]?.[column] ?? '').padStart(width) + close, {
        item,
        x: margin + (column + 0.5) * (width + 2),
        y: top + head.length + row,
        cell: { surface, isDark: (row + column) % 2 === 1 },
      });
    });
    return (rows ? `${oneLine(rows[row] ?? '')} `.padStart(margin) : '') + cells.join('');
  });
  return [...head, ...lines];
}

export function formatPicture(picture: Picture, paint: Painter = (sign) => sign): string {
  const lines: string[] = [];
  for (const part of picture) {
    if (typeof part === 'string') lines.push(oneLine(part));
    else
      lines.push(
        ...('row' in part ? formatRow(part, lines.length, paint) : formatGrid(part, lines.length, paint)),
      );
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}

/** A board as plain text: the game's own, or else its picture's, or else its JSON. */
export function textOf(
  game: Pick<Game, 'name' | 'draw' | 'formatBoard'>,
  board: unknown,
  options: object,
  seat: number | null,
  drawn?: Picture,
): string {
  const picture = game.formatBoard ? undefined : (drawn ?? pictureOf(game, board, options, seat));
  return picture ? formatPicture(picture) : formatBoardOf(game, board, options);
}
