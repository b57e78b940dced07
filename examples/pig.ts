// A game with chance, for two to eight. Try: parlour play examples/pig.ts --goal 30 --players human,easy,hard
import type { Game } from 'parlour';

interface Position {
  goal: number;
  banked: number[];
  turn: number;
  /** The points of this turn, which a roll of 1 takes away. */
  atRisk: number;
  lastRoll: number | null;
}

const winnerOf = ({ banked, goal }: Position) => banked.findIndex((points) => points >= goal);

function getMoves(position: Position): string[] {
  if (winnerOf(position) >= 0) return [];
  return position.atRisk > 0 ? ['roll', 'hold'] : ['roll'];
}

export default {
  id: 'pig',
  name: 'Pig',
  seats: ({ seats }) => seats,
  options: {
    fields: {
      seats: { kind: 'integer', label: 'Players', min: 2, max: 8, default: 2 },
      goal: { kind: 'integer', label: 'Points to win', min: 2, max: 200, default: 50 },
    },
  },
  startGame: ({ goal, seats }) => ({
    goal,
    banked: Array(seats).fill(0),
    turn: 0,
    atRisk: 0,
    lastRoll: null,
  }),
  getMoves,
  getTurn: ({ turn }) => turn,

  makeMove(position, move, random) {
    const moves = getMoves(position);
    if (!moves.includes(move)) throw new Error(`You can ${moves.join(' or ')}.`);
    const { banked, turn, atRisk } = position;
    const passed = { ...position, turn: (turn + 1) % banked.length, atRisk: 0, lastRoll: null };
    if (move === 'hold') {
      return { ...passed, banked: banked.map((points, seat) => (seat === turn ? points + atRisk : points)) };
    }
    // All chance comes from `random`, so that a record replays and undo cannot roll again.
    const lastRoll = 1 + random.int(6);
    return lastRoll === 1 ? { ...passed, lastRoll } : { ...position, atRisk: atRisk + lastRoll, lastRoll };
  },

  getState(position, seat) {
    if (winnerOf(position) < 0) return 'ongoing';
    return winnerOf(position) === seat ? 'won' : 'lost';
  },

  getBoard: (position) => position,
  draw: (board, _, seat) => [
    {
      row: board.banked.map((counter, player) => ({
        counter,
        of: board.goal,
        label: player === seat ? 'You' : `Player ${player + 1}`,
        marked: player === (winnerOf(board) < 0 ? board.turn : winnerOf(board)),
      })),
    },
    // Each roll has its own id, so that the die tumbles even when it shows the same number again.
    {
      row: [
        ...(board.lastRoll
          ? [{ die: board.lastRoll, id: `${board.turn} ${board.atRisk}`, label: 'Last roll' }]
          : []),
        { chips: board.atRisk, label: 'At risk' },
      ],
    },
    {
      row: ['roll', 'hold'].map((text) => ({
        text,
        move: seat === board.turn && getMoves(board).includes(text) ? text : [],
      })),
    },
  ],
  formatBoard: ({ banked, goal, atRisk, lastRoll }) =>
    `Banked: ${banked.join(' to ')}, of ${goal}. Last roll: ${lastRoll ?? 'none'}. At risk: ${atRisk}.`,
  formatHelp: () => '"roll" adds a die to this turn, and "hold" banks it. A 1 loses the turn.',
} satisfies Game<Position, Position, string, { goal: number; seats: number }>;
