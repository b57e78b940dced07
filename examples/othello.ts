// A game on a grid, with a picture to tap. Try: parlour play examples/othello.ts --web
import type { Game, PictureItem } from 'parlour';

interface Position {
  /** Row by row: the seat whose disc lies there, or `null`. */
  squares: (number | null)[];
  turn: number;
  /** The square that was played last. */
  last: number | null;
}

const COLUMNS = [...'abcdefgh'];
const ROWS = [...'12345678'];
const NAMES = ROWS.flatMap((row) => COLUMNS.map((column) => column + row));
const DISCS = ['black', 'white'] as const;
const START: Record<string, number> = { d5: 0, e4: 0, d4: 1, e5: 1 };

/** For each square, the eight lines of squares that lead away from it. */
const RAYS = NAMES.map((_, square) =>
  [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].flatMap((across) => {
      const ray: number[] = [];
      let [row, column] = [Math.floor(square / 8) + down, (square % 8) + across];
      for (; (down || across) && ROWS[row] && COLUMNS[column]; row += down, column += across) {
        ray.push(row * 8 + column);
      }
      return ray.length > 1 ? [ray] : [];
    }),
  ),
);

/** How many of the other side's discs a seat would trap along a line. */
function countTrapped(squares: Position['squares'], ray: number[], seat: number): number {
  const end = ray.findIndex((square) => squares[square] !== 1 - seat);
  return end > 0 && squares[ray[end] ?? 0] === seat ? end : 0;
}

const canPlay = (squares: Position['squares'], square: number, seat: number) =>
  squares[square] === null && RAYS[square]?.some((ray) => countTrapped(squares, ray, seat) > 0);

const hasMove = (squares: Position['squares'], seat: number) =>
  squares.some((_, square) => canPlay(squares, square, seat));

const countDiscs = ({ squares }: Position, seat: number) => squares.filter((disc) => disc === seat).length;

export default {
  id: 'othello',
  name: 'Othello',
  seats: 2,
  startGame: () => ({ squares: NAMES.map((name) => START[name] ?? null), turn: 0, last: null }),
  getMoves: ({ squares, turn }) => NAMES.filter((_, square) => canPlay(squares, square, turn)),
  getTurn: ({ turn }) => turn,

  makeMove({ squares: before, turn }, move) {
    const last = NAMES.indexOf(move);
    if (last < 0) throw new Error('Name a square, such as d3.');
    if (before[last] !== null) throw new Error('That square is taken.');
    const trapped = RAYS[last]?.flatMap((ray) => ray.slice(0, countTrapped(before, ray, turn))) ?? [];
    if (trapped.length === 0) throw new Error("A disc must trap some of the other side's.");
    const squares = before.with(last, turn);
    for (const square of trapped) squares[square] = turn;
    // A player with no move is passed over.
    return { squares, turn: hasMove(squares, 1 - turn) ? 1 - turn : turn, last };
  },

  getState(position, seat) {
    if (hasMove(position.squares, position.turn)) return 'ongoing';
    const lead = countDiscs(position, seat) - countDiscs(position, 1 - seat);
    return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
  },

  getBoard: (position) => position,

  draw(board, _, seat) {
    const { squares, turn, last } = board;
    const items = NAMES.map((move, square): PictureItem => {
      const owner = squares[square] ?? null;
      if (owner !== null) return { disc: DISCS[owner], marked: square === last };
      return seat === turn && canPlay(squares, square, turn) ? { move } : {};
    });
    const counters = DISCS.map((colour, owner) => ({
      counter: countDiscs(board, owner),
      colour,
      label: ['Black', 'White'][owner] + (owner === seat ? ' (you)' : ''),
      marked: owner === turn && hasMove(squares, turn),
    }));
    return [
      { row: counters },
      { grid: ROWS.map((_, row) => items.slice(row * 8, row * 8 + 8)), columns: COLUMNS, rows: ROWS },
    ];
  },

  formatHelp: () =>
    "Play a square, such as d3, that traps a line of the other side's discs against one of yours. They turn over, and the most discs win.",
} satisfies Game<Position, Position>;
