// A position as people give it to the solver: a list of moves, or a drawn grid.
import { resolveOptions } from '../../../core/options.ts';
import { checkLength, cleanText, dropComments } from '../../../core/text.ts';
import { moveOf, type Options, type Position, STANDARD } from '../rules/board.ts';
import { connectFour } from '../rules/game.ts';
import { MAX_SIDE, MIN_SIDE } from '../rules/options.ts';
import { isMark, readGrid, readMarks, splitRows } from './board-text.ts';
import { joinMoves, readMoveList, WIDEST_UNSPACED } from './move-text.ts';
import { type Names, USUAL_NAMES } from './picture.ts';

/** In characters. */
export const POSITION_LIMIT = 10_000;

/** The size is 6 rows by 7 columns unless it is stated, so that a grid with a row missing is noticed. */
export interface Notation extends Partial<Options> {
  /** The leftmost column is 0. */
  zeroBased?: boolean;
  /** In a grid, the mark of the player who moved first. */
  first?: string;
}

export interface ParsedPosition {
  position: Position;
  /** In the game's own notation, such as `4453`. Null for a grid for which no order of play was found. */
  moves: string | null;
  names: Names;
  /** Whether it was a grid, whose marks say who began. */
  isDrawn: boolean;
}

/** Moves never have X, O, R, Y, a dot or a run of dashes, and a grid never has the digits from 3 up. */
function looksDrawn(row: string[]): boolean {
  const hasMark = row.some((cell) => isMark(cell) && !/[12-]/.test(cell)) || row.join('').includes('--');
  return row.length >= MIN_SIDE && hasMark && !row.some((cell) => /[3-9]/.test(cell));
}

/** It goes by most of the rows, so that a slip in a grid, or a bad line among moves, is reported as that. */
function isGrid(
  text: string,
  { rows: height = STANDARD.rows, columns = STANDARD.columns }: Notation,
): boolean {
  const rows = splitRows(text, columns);
  if (rows.length < 2 || rows.length > 2 * MAX_SIDE) return false;
  if (rows.filter(looksDrawn).length > rows.length / 2) return true;
  // Ones and twos are a grid only in exactly the board's shape, since `1122` is also a list of moves.
  return rows.length === height && rows.every((row) => row.length === columns && row.every(isMark));
}

export function readSize({ rows, columns, connect }: Notation): Options {
  return resolveOptions(connectFour, { rows, columns, connect });
}

export function readPosition(typed: string, notation: Notation = {}): ParsedPosition {
  checkLength('A position', typed, POSITION_LIMIT);
  const text = cleanText(typed);
  const firstColumn = notation.zeroBased ? 0 : 1;
  const size = readSize(notation);
  const isDrawn = isGrid(text, notation);
  const { position, columns, players } = isDrawn
    ? readGrid(readMarks(splitRows(text, size.columns), firstColumn), size, firstColumn, notation.first)
    : { ...readMoveList(text, size, firstColumn), players: USUAL_NAMES.players };
  const moves = columns ? joinMoves(columns.map(moveOf), size.columns) : null;
  const names = { players: /\d/.test(players[0]) ? USUAL_NAMES.players : players, firstColumn };
  return { position, moves, names, isDrawn };
}

// A file of positions: a list of moves on each line, or grids with blank lines between them.

/** In bytes. */
export const BATCH_LIMIT = 16_000_000;

/** Moves of several digits and then a score, as in Pascal Pons' test sets. */
const BENCHMARK_LINE = /^"?(\d{2,})"?[\s,;]+"?([+-]?\d+)"?$/;

export interface BatchItem {
  /** Where it starts, counted from 1. */
  line: number;
  text: string;
}

function splitParagraphs(lines: string[]): BatchItem[][] {
  const paragraphs: BatchItem[][] = [[]];
  for (const [index, text] of lines.entries()) {
    // A comment is passed over, where a blank line would end a grid.
    if (dropComments(text) !== text) continue;
    if (/[^ ]/.test(text)) paragraphs.at(-1)?.push({ line: index + 1, text });
    else paragraphs.push([]);
  }
  return paragraphs;
}

function dropScore(text: string, { rows = STANDARD.rows, columns = STANDARD.columns }: Notation): string {
  // On a wide board `10 4` is two moves.
  const [, moves, score = ''] = (columns <= WIDEST_UNSPACED && BENCHMARK_LINE.exec(text.trim())) || [];
  if (!moves) return text;
  const isTooHigh = 2 * Number(score) > rows * columns + 1 - moves.length;
  return isTooHigh && [...score].every((digit) => Number(digit) <= columns) ? text : moves;
}

/** Blank lines, and those that start with `#`, are skipped. */
export function splitBatch(text: string, notation: Notation): BatchItem[] {
  const join = (items: BatchItem[]) => items.map((item) => item.text).join('\n');
  const asGrid = (items: BatchItem[]) => [{ line: items[0]?.line ?? 1, text: join(items) }];
  const paragraphs = splitParagraphs(cleanText(text).split('\n'));
  // A lone grid may have blank lines within it.
  const everything = paragraphs.flat();
  const isLoneGrid =
    everything.length <= (notation.rows ?? STANDARD.rows) + 1 && isGrid(join(everything), notation);
  if (isLoneGrid && !everything.some((item) => isGrid(item.text, notation))) return asGrid(everything);

  return paragraphs.flatMap((items) => {
    const isOneGrid = isGrid(join(items), notation) && !items.some((item) => isGrid(item.text, notation));
    if (isOneGrid) return asGrid(items);
    return items
      .filter((item) => item.text.trim() !== '')
      .map(({ line, text }) => ({ line, text: dropScore(text, notation) }));
  });
}
