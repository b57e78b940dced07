import { InputError } from '../../../core/errors.ts';
import type { Game, State } from '../../../core/game.ts';
import type { OptionSchema } from '../../../core/options.ts';
import { formatBoard, parseMove } from '../notation/picture.ts';
import {
  type Board,
  type Move,
  makeMove,
  moveOf,
  type Options,
  openColumns,
  type Position,
  STANDARD,
  startPosition,
} from './board.ts';

export type { Board, Cell, Disc, Move, Options, Position, Seat } from './board.ts';

export const MIN_SIDE = 4;
export const MAX_SIDE = 12;
export const MIN_CONNECT = 3;

const optionSchema: OptionSchema<Options> = {
  fields: {
    rows: { kind: 'integer', label: 'Rows', min: MIN_SIDE, max: MAX_SIDE, default: STANDARD.rows },
    columns: { kind: 'integer', label: 'Columns', min: MIN_SIDE, max: MAX_SIDE, default: STANDARD.columns },
    connect: {
      kind: 'integer',
      label: 'Discs in a winning line',
      min: MIN_CONNECT,
      max: MAX_SIDE,
      default: STANDARD.connect,
    },
  },
  resolve(values) {
    const { rows, columns, connect } = values as Options;
    if (connect > Math.max(rows, columns)) {
      throw new InputError(`A line of ${connect} does not fit on ${rows} rows and ${columns} columns.`);
    }
    return { rows, columns, connect };
  },
};

function getState(position: Position, seat: number): State {
  if (position.winner !== null) return position.winner === seat ? 'won' : 'lost';
  return openColumns(position).length === 0 ? 'drawn' : 'ongoing';
}

export const connectFour: Game<Position, Board, Move, Options> = {
  id: 'connect-four',
  name: 'Connect Four',
  seats: 2,
  options: optionSchema,
  startGame: startPosition,
  getMoves: (position) => openColumns(position).map(moveOf),
  makeMove,
  getState,
  getBoard: ({ connect, ...board }) => board,
  getTurn: (position) => position.turn,
  parseMove,
  formatBoard: (board) => formatBoard(board),
  formatHelp: ({ columns, connect }) =>
    `Take turns to drop a disc. The first with ${connect} in a line, across, down or diagonally, wins.\n` +
    `X moves first. Type a column from 1 to ${columns}.`,
};
