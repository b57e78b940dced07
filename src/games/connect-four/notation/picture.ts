import { IllegalMoveError } from '../../../core/errors.ts';
import { cleanText, quote } from '../../../core/text.ts';
import { type Board, type Move, moveOf, widthOf } from '../rules/board.ts';

/** How a picture or a sentence refers to the players and the columns. */
export interface Names {
  /** By seat. */
  players: readonly [string, string];
  firstColumn: number;
}

export const USUAL_NAMES: Names = { players: ['X', 'O'], firstColumn: 1 };

const LETTERS = 'abcdefghijkl';

export const lastLetter = (width: number): string => LETTERS.charAt(width - 1);

/** The column, counted from 0, that a number or a letter names. It may lie off the board. */
export function readColumn(word: string, first = 1): number | undefined {
  if (/^\d+$/.test(word)) return Number(word) - first;
  return /^[a-z]$/i.test(word) ? word.toLowerCase().charCodeAt(0) - LETTERS.charCodeAt(0) : undefined;
}

export function parseMove(text: string, board: Board): Move {
  const word = cleanText(text).trim();
  const width = widthOf(board);
  const column = readColumn(word.replace(/^col(umn)?\s*/i, ''));
  if (column !== undefined && column >= 0 && column < width) return moveOf(column);
  throw new IllegalMoveError(
    `There is no column ${quote(word)}. Type a number from 1 to ${width}, or a letter from a to ${lastLetter(width)}.`,
  );
}

/** The winning line is in brackets, and the columns are numbered underneath. */
export function formatBoard(board: Board, { players, firstColumn } = USUAL_NAMES): string {
  const symbols = ['.', ...players];
  const isWinning = (row: number, column: number) =>
    board.winningLine.some((cell) => cell.row === row && cell.column === column);
  const rows = board.rows.map((discs, row) =>
    discs.map((disc, column) => (isWinning(row, column) ? `[${symbols[disc]}]` : ` ${symbols[disc]} `)),
  );
  const numbers = Array.from(
    { length: widthOf(board) },
    (_, column) => `${String(column + firstColumn).padStart(2)} `,
  );
  return [...rows, numbers].map((cells) => cells.join('').trimEnd()).join('\n');
}
