import { formatCount } from '../../../core/text.ts';
import {
  type Board,
  DIRECTIONS,
  type Move,
  type Options,
  parseGrid,
  tileAt,
} from '../../../games/2048/rules.ts';
import type { Face } from '../../boards/look.ts';
import { TilesBoard } from './board/board.tsx';

export const boardOf = (rows: Board['rows']): Board => ({ rows, score: 0, lastMove: null, newTile: null });
const example = (text: string) => boardOf(parseGrid(text));

export const face: Face<Board, Options> = {
  Board: TilesBoard,
  caption: (_, { rows, columns, board }) => `${rows} × ${columns}${board ? ', from a set board' : ''}`,
  figures: ({ score }) => [{ label: 'Score', value: formatCount(score) }],
  nameMove: (move) => DIRECTIONS[move as Move],
  soundOf: (before, after) => (after.score > before.score ? 'chime' : 'slide'),
  prompt: () => 'Swipe, or use the arrow keys.',

  narrate(before, { rows, score, newTile }, [move]) {
    const points = score > before.score ? ` for ${score - before.score} points` : '';
    const arrival =
      newTile && `New ${tileAt(rows, newTile)} in row ${newTile.row + 1}, column ${newTile.column + 1}`;
    const grid = rows.map((row) => row.map((tile) => tile || 'blank').join(' ')).join('; ');
    return `slid ${DIRECTIONS[move as Move]}${points}. ${arrival}. Rows: ${grid}`;
  },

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

  form: { main: ['rows', 'columns', 'undo', 'endless'], more: ['board'] },
  oneOffOptions: ['board'],
  keepsScore: true,
  paceMs: 250,
};
