// Red pins for those whose own set has them, and colours' names in place of their letters on the page.
import type { Worded } from '../../../core/wording.ts';
import type { Board } from '../rules/board.ts';
import { COLOURS } from '../rules/palette.ts';
import { spellCode } from './move-text.ts';
import { formatBoard } from './picture.ts';

/** A peg can be black too, so pins are told by the words that follow. */
const BLACK_PINS = /\bblack(?=(?:,| and) (?:\d+|then) white| and white| pin| counts)/gi;

const LETTERS = COLOURS.map(({ letter }) => letter).join('');
/** "row" is a word as well as a code, so codes are told by the words before them. */
const CODES = new RegExp(
  `(?<=(?:be the code:|more than|left only|the code is|lue \\d+,) )[${LETTERS}]+\\b`,
  'g',
);

const redden = (sentence: string) =>
  sentence.replace(BLACK_PINS, (word) => (word === 'Black' ? 'Red' : 'red'));
const spellCodes = (sentence: string) => sentence.replace(CODES, spellCode);

export const hasRedPins = (habits: { feedback?: unknown }): boolean => habits.feedback === 'red-white';

export const worded = {
  habits: {
    feedback: {
      kind: 'choice',
      label: 'Pins for the right place and the wrong one',
      choices: ['black-white', 'red-white'],
      default: 'black-white',
    },
  },

  createWording({ habits, face }) {
    const spell = face === 'page' ? spellCodes : String;
    if (!hasRedPins(habits)) return { say: spell };
    return { say: (sentence) => spell(redden(sentence)), formatBoard: (board) => redden(formatBoard(board)) };
  },
} satisfies Worded<Board>;
