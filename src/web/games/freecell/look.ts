import { type Board, type Card, countHome, findFinish, type Options } from '../../../games/freecell/rules.ts';
import type { Look } from '../../boards/look.ts';
import { FreeCellBoard } from './board/board.tsx';
import { WinnableLight } from './board/winnable-light.tsx';

/** A few cards are enough for a lesson. A slash parts the columns. */
function example(text: string, cell: Card | null, hearts: number): Board {
  const columns = text.split('/').map((column) => column.split(' ').filter(Boolean) as Card[]);
  return {
    columns,
    cells: [cell, null, null, null],
    foundations: { C: 0, D: 0, H: hearts, S: 1 },
    moveCount: 0,
  };
}

import { nameGesture } from './name-gesture.ts';

export const look: Look<Board, Options> = {
  Board: FreeCellBoard,
  nameGesture,
  soundOf: (before, after) => (countHome(after) > countHome(before) ? 'chime' : 'card'),
  prompt: () => 'Drag a card, or tap it.',

  offer(board) {
    const moves = findFinish(board);
    return moves && { label: 'Finish', moves };
  },

  guide: {
    lessons: () => [
      {
        text: 'Send every card home to its suit stack, from ace to king.',
        board: example('KC 2H/9D/5S QD/7C/JH 4C/8S/6D/TS', null, 1),
        suggestion: '2H S',
      },
      {
        text: 'Columns build down in alternating colours. A run moves as one if there is room to shuffle it across.',
        board: example('KC/9D/5S QD/7C/JH 4C/8S/6D/TS', null, 2),
        suggestion: '8S 9D',
      },
      {
        text: 'A free cell holds any one card, and an empty column takes any card. Keep them free if you can.',
        board: example('KC/9D 8S/5S QD/7C/JH 4C//6D/TS', '3D', 2),
        suggestion: 'QD F',
      },
    ],
    keys: [
      ['1 … 8', 'Pick up from, or put down on, a column'],
      ['A B C D', 'The same for a free cell'],
      ['H', 'Put down at home'],
      ['← → Enter', 'Choose a pile; twice for the sensible move'],
      ['↑ ↓', 'Hold more or less of a run'],
      ['Escape', 'Put the cards back'],
    ],
  },

  aid: { label: 'Show whether the game can still be won', Panel: WinnableLight },
};
