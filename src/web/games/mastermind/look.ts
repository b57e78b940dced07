import { plural } from '../../../core/text.ts';
import { type Board, type Options, readRules, rules, scoreGuess } from '../../../games/mastermind/rules.ts';
import { reword } from '../../boards/habits.ts';
import type { Look } from '../../boards/look.ts';
import { CodesLeft, MastermindBoard } from './board/board.tsx';
import { colourFields } from './colour-fields.tsx';

const EXAMPLE_CODE = 'rbgy';

function example(guesses: string[], shown?: string): Board {
  const rows = guesses.map((guess) => ({ guess, ...scoreGuess(EXAMPLE_CODE, guess) }));
  return { ...readRules(), rows, guesses: 2, stage: 'breaking', code: shown };
}

export const look: Look<Board, Options> = {
  Board: MastermindBoard,
  ownFields: colourFields,
  soundOf: () => 'knock',

  prompt({ stage, rows, guesses }) {
    if (stage === 'making') return 'Choose a secret code.';
    return `${plural(guesses - rows.length, 'guess', 'guesses')} left. Tap, drag or type the pegs.`;
  },

  botNotes: {
    knuth: "Donald Knuth's method: it guesses so that the worst answer leaves the fewest codes.",
    parts: 'It makes the guess that has the most possible answers.',
    expected: 'It makes the guess that leaves the fewest codes on average.',
    entropy: 'It makes the guess whose answer tells it most.',
    optimal: 'It needs the fewest guesses that are possible on average.',
  },

  guide: {
    lessons: ({ repeats }) => [
      {
        text: `Find the hidden code. Fill a row with pegs, and check it. ${repeats ? 'Colours may repeat, in the code and in a guess.' : 'No colour repeats, in the code or in a guess.'}`,
        board: example([repeats ? 'rrpp' : 'rpoy']),
      },
      {
        text: reword(
          rules,
          'A black pin is a right colour in the right place. A white pin is a right colour elsewhere. They do not say which pegs they mean.',
        ),
        board: example([repeats ? 'rrpp' : 'rpoy', 'rgbo'], EXAMPLE_CODE),
      },
      {
        text: reword(rules, 'With a black pin for every peg, the code is broken.'),
        board: example(['rgbo', EXAMPLE_CODE], EXAMPLE_CODE),
      },
    ],
    keys: [
      ['1 … 9 0', 'Place that colour'],
      ['R B G Y P O', 'Place a colour by its letter'],
      ['Backspace', 'Take back a peg'],
      ['=', 'Copy the last row'],
      ['Enter', 'Check the row'],
    ],
  },

  aid: { label: 'Show how many codes are left', Panel: CodesLeft },
};
