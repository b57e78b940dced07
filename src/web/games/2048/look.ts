import { type Board, type Options, parseGrid } from '../../../games/2048/rules.ts';
import type { Look } from '../../boards/look.ts';
import { TilesBoard } from './board/board.tsx';

export const boardOf = (rows: Board['rows']): Board => ({ rows, score: 0, lastMove: null, newTile: null });
const example = (text: string) => boardOf(parseGrid(text));

export const look: Look<Board, Options> = {
  Board: TilesBoard,
  soundOf: (before, after) => (after.score > before.score ? 'chime' : 'slide'),
  prompt: () => 'Swipe, or use the arrow keys.',

  guide: {
    lessons: () => [
      {
        text: 'Swipe, and every tile slides as far as it can that way.',
        board: example('2 0 2/0 0 0/0 4 0'),
        suggestion: 'a',
      },
      {
        text: 'Two equal tiles that meet become one. Then a new 2 or 4 appears.',
        board: example('4 0 0/0 0 2/4 0 0'),
      },
      {
        text: 'Make 2048 before the board fills up. It helps to keep your largest tile in a corner.',
        board: example('2 0 0/16 64 128/2048 512 256'),
      },
    ],
    keys: [
      ['← ↑ ↓ →', 'Slide'],
      ['W A S D', 'Slide'],
    ],
  },
};
