// Columns counted from 0 for those who are used to that, and colours in place of X and O on the page.
import type { Worded } from '../../../core/wording.ts';
import { type Board, columnOf } from '../rules/board.ts';
import { parseMove } from './move-text.ts';
import { formatBoard, USUAL_NAMES } from './picture.ts';

/** Every way in which the game's sentences give columns' numbers. What a person typed is in quotes, and stays. */
const COLUMN_NUMBERS = new RegExp(
  [
    /"[^"]*"/,
    /\b[Cc]olumn \d+/,
    /\bcolumns \d+(, \d+)* and \d+/,
    /\b(columns are|column from|number from) 1 to \d+/,
    /(, after|:)( \d+)+\.$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const fromZero = (move: string) => String(columnOf(move));

const countFromZero = (sentence: string) =>
  sentence.replace(COLUMN_NUMBERS, (words) =>
    words.startsWith('"') ? words : words.replace(/\d+/g, fromZero),
  );

const nameColours = (sentence: string) => sentence.replace(/\bX\b/g, 'Red').replace(/\bO\b/g, 'Yellow');

export const worded = {
  habits: { zeroBased: { kind: 'flag', label: 'Count the columns from 0' } },

  createWording({ habits, face }) {
    const name = face === 'page' ? nameColours : String;
    if (!habits.zeroBased) return { say: name };
    return {
      say: (sentence) => countFromZero(name(sentence)),
      showMove: fromZero,
      readMove: (text, board) => parseMove(text, board, 0),
      formatBoard: (board) => formatBoard(board, { ...USUAL_NAMES, firstColumn: 0 }),
    };
  },
} satisfies Worded<Board>;
