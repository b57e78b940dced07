import { InputError } from '../../../core/errors.ts';
import { ordinal, quote } from '../../../core/text.ts';
import {
  drop,
  landingRow,
  type Move,
  type Options,
  openColumns,
  type Position,
  startPosition,
} from '../rules/board.ts';
import { lastLetter, readColumn } from './picture.ts';

/** With more columns than this, a column may take two digits, so moves must be set apart. */
export const WIDEST_UNSPACED = 9;
const SEPARATORS = /[\s,;>"'[\]()-]+/;

function splitMoves(text: string, width: number): string[] {
  const words = text.split(SEPARATORS).filter(Boolean);
  return words.flatMap((word) => (width > WIDEST_UNSPACED && /^\d+$/.test(word) ? word : [...word]));
}

/** "4453", or "4,10,5" on a wide board. */
export function joinMoves(moves: readonly Move[], width: number): string {
  return moves.join(width > WIDEST_UNSPACED ? ',' : '');
}

function explainBadColumn(word: string, width: number, first: number): string {
  const range = `The columns are ${first} to ${width + first - 1}, or a to ${lastLetter(width)}.`;
  if (first === 1 && /^0+$/.test(word)) return `${range} If yours count from 0, use --zero-based.`;
  return /^\d{3,}$/.test(word) ? `${range} On a board this wide, put commas between the moves.` : range;
}

/** Plays a list of moves as people write it. `first` is the number of the leftmost column. */
export function readMoveList(
  text: string,
  size: Options,
  first: number,
): { position: Position; columns: number[] } {
  let position = startPosition(size);
  const words = splitMoves(text, size.columns);
  // A 0 anywhere shows that the numbering is wrong, which would make nonsense of any other complaint.
  const columns = words.map((word, index) => {
    const column = readColumn(word, first);
    if (column !== undefined && column >= 0 && column < size.columns) return column;
    throw new InputError(
      `Move ${index + 1}, ${quote(word)}, is not a column. ${explainBadColumn(word, size.columns, first)}`,
    );
  });
  for (const [index, column] of columns.entries()) {
    if (openColumns(position).length === 0) {
      const ending = position.winner === null ? 'filled the board' : 'won the game';
      throw new InputError(`Move ${index + 1} comes after the end: the ${ordinal(index)} move ${ending}.`);
    }
    if (landingRow(position, column) < 0) {
      throw new InputError(`Move ${index + 1} is in column ${words[index]}, which is full.`);
    }
    position = drop(position, column);
  }
  return { position, columns };
}
