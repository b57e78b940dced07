import definition from '../../../games/connect-four/index.ts';
import {
  type Board,
  drop,
  moveOf,
  type Options,
  STANDARD,
  startPosition,
} from '../../../games/connect-four/rules.ts';
import { getHabits } from '../../boards/habits.ts';
import type { Look } from '../../boards/look.ts';
import { times } from '../../ui/drawing.ts';
import { BalanceBar } from './board/balance-bar.tsx';
import { ConnectFourBoard } from './board/board.tsx';

const DIAGONAL_OF_FOUR = [0, 1, 1, 2, 2, 3, 2, 3, 3, 0, 3];

function listLessons({ connect }: Options) {
  const example = (columns: number[]) =>
    columns.reduce(drop, startPosition({ rows: 4, columns: connect + 1, connect }));
  /** Red's discs side by side, with yellow's on top of all but the last. */
  const across = (from: number, length: number) =>
    times(2 * length - 1).map((disc) => from + Math.floor(disc / 2));
  return [
    { text: 'Take turns to drop a disc. It falls to the lowest free place.', board: example([2, 2, 1]) },
    {
      text: `Watch for ${connect - 1} in a line, and block the next.`,
      board: example([1, 0, ...across(2, connect - 2)]),
      suggestion: moveOf(connect),
    },
    {
      text: `The first with ${connect} in a line wins: across, down or diagonally.`,
      board: example(connect === STANDARD.connect ? DIAGONAL_OF_FOUR : across(0, connect)),
    },
  ];
}

export const look: Look<Board, Options> = {
  Board: ConnectFourBoard,
  soundOf: () => 'disc',
  prompt: ({ turn }) => `Drop a ${definition.seatNames[turn]} disc.`,

  guide: {
    lessons: listLessons,
    get keys(): [string, string][] {
      return [
        [getHabits().zeroBased ? '0 … 9' : '1 … 9 0', 'Drop in that column'],
        ['← →', 'Move the disc'],
        ['↓ Enter', 'Drop it'],
      ];
    },
  },

  aid: { label: "Show each column's result, and who is winning", Panel: BalanceBar, proofMs: 10_000 },
};
