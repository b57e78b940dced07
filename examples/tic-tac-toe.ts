// A game for two. Try: parlour play examples/tic-tac-toe.ts
import type { Game, PictureItem } from 'parlour';

/** Nine squares, row by row: `X`, `O`, or the square's number while it is free. */
type Position = string[];

const MARKS = ['X', 'O'];
const LINES = ['123', '456', '789', '147', '258', '369', '159', '357'];

const freeSquares = (position: Position) => position.filter((square) => !MARKS.includes(square));
const turnOf = (position: Position) => (9 - freeSquares(position).length) % 2;

const findLine = (position: Position, mark?: string) =>
  LINES.find((line) => [...line].every((square) => position[Number(square) - 1] === mark));

const hasLine = (position: Position, seat: number) => findLine(position, MARKS[seat]) !== undefined;

const getMoves = (position: Position) =>
  hasLine(position, 0) || hasLine(position, 1) ? [] : freeSquares(position);

function drawSquare(position: Position, square: number): PictureItem {
  const [move, text = ''] = [String(square), position[square - 1]];
  if (!MARKS.includes(text)) return getMoves(position).includes(move) ? { move } : {};
  return { text, colour: text === 'X' ? 'red' : 'blue', marked: findLine(position, text)?.includes(move) };
}

export default {
  id: 'tic-tac-toe',
  name: 'Tic-tac-toe',
  seats: 2,
  startGame: () => [...'123456789'],
  getMoves,
  getTurn: turnOf,

  makeMove(position, move) {
    if (!getMoves(position).includes(move)) throw new Error('Type the number of a free square.');
    const mark = turnOf(position) === 0 ? 'X' : 'O';
    return position.map((square) => (square === move ? mark : square));
  },

  getState(position, seat) {
    if (hasLine(position, seat)) return 'won';
    if (hasLine(position, 1 - seat)) return 'lost';
    return freeSquares(position).length > 0 ? 'ongoing' : 'drawn';
  },

  getBoard: (position) => position,
  draw: (board) => [
    {
      surface: 'wood',
      grid: [0, 3, 6].map((start) => [1, 2, 3].map((step) => drawSquare(board, start + step))),
    },
  ],
  formatBoard: (board) => [0, 3, 6].map((start) => board.slice(start, start + 3).join(' ')).join('\n'),
} satisfies Game<Position, Position>;
