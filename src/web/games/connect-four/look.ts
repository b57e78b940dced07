import definition from '../../../games/connect-four/index.ts';
import { type Board, makeMove, type Options, startPosition } from '../../../games/connect-four/rules.ts';
import type { Look } from '../../boards/look.ts';
import { BalanceBar } from './board/balance-bar.tsx';
import { ConnectFourBoard } from './board/board.tsx';

const example = (moves: string) =>
  [...moves].reduce(makeMove, startPosition({ rows: 4, columns: 5, connect: 4 }));

export const look: Look<Board, Options> = {
  Board: ConnectFourBoard,
  soundOf: () => 'disc',
  prompt: ({ turn }) => `Drop a ${definition.seatNames[turn]} disc.`,

  guide: {
    lessons: () => [
      { text: 'Take turns to drop a disc. It falls to the lowest free place.', board: example('332') },
      { text: 'Watch for three in a line, and block the fourth.', board: example('21334'), suggestion: '5' },
      { text: 'Four in a line wins: across, down or diagonally.', board: example('12233434414') },
    ],
    keys: [
      ['1 … 9 0', 'Drop in that column'],
      ['← →', 'Move the disc'],
      ['↓ Enter', 'Drop it'],
    ],
  },

  aid: { label: "Show each column's result, and who is winning", Panel: BalanceBar, proofMs: 10_000 },
};
