import { type Board, makeMove, type Options, startPosition } from '../../../games/connect-four/rules.ts';
import type { Face } from '../../boards/look.ts';
import { BalanceBar } from './board/balance-bar.tsx';
import { ConnectFourBoard, SEAT_NAMES } from './board/board.tsx';

const example = (moves: string) =>
  [...moves].reduce(makeMove, startPosition({ rows: 4, columns: 5, connect: 4 }));

export const face: Face<Board, Options> = {
  Board: ConnectFourBoard,
  caption: (_, { rows, columns, connect }) => `${rows} × ${columns}, ${connect} in a line`,
  figures: () => [],
  nameMove: (move) => `column ${move}`,
  reword: (sentence) => sentence.replace(/\bX\b/g, 'Red').replace(/\bO\b/g, 'Yellow'),
  adviceOmitsMove: true,
  soundOf: () => 'disc',
  prompt: ({ turn }) => `Drop a ${SEAT_NAMES[turn]} disc.`,
  narrate: (_, { rows, lastMove }, [move]) =>
    `played column ${move}, row ${rows.length - (lastMove?.row ?? 0)}`,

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

  seatNames: SEAT_NAMES,
  form: { main: [], more: ['rows', 'columns', 'connect'] },
  paceMs: 800,
  aid: { label: "Show each column's result, and who is winning", Panel: BalanceBar, proofMs: 10_000 },
};
