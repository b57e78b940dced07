// Small games of every kind of seating, for the generic expert's tests and its benchmark.
import type { Game, State } from '../../src/core/game.ts';

interface Heaps {
  heaps: number[];
  turn: number;
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const stateOf = (isOver: boolean, hasWon: boolean): State => (isOver ? (hasWon ? 'won' : 'lost') : 'ongoing');
const open = {
  getTurn: ({ turn }: { turn: number }) => turn,
  getBoard: <Position>(position: Position) => position,
};

/** The move `1:2` leaves two stones in heap 1. Whoever takes the last stone wins. */
export const createNim = (heaps: number[], seats = 2, most = Infinity): Game<Heaps> => ({
  ...open,
  id: 'nim',
  name: 'Nim',
  seats,
  startGame: () => ({ heaps, turn: 0 }),
  getMoves: ({ heaps }) =>
    heaps.flatMap((size, heap) => upTo(Math.min(size, most)).map((taken) => `${heap}:${size - taken - 1}`)),
  makeMove({ heaps, turn }, move) {
    const [heap = 0, left = 0] = move.split(':').map(Number);
    return { heaps: heaps.with(heap, left), turn: (turn + 1) % seats };
  },
  getState: ({ heaps, turn }, seat) => stateOf(!heaps.some(Boolean), (seat + 1) % seats === turn),
});

/** The heaps are the rows. The move `1:2` eats from row 1 and column 2 outwards. Whoever eats `0:0` loses. */
export const createChomp = (rows: number, columns: number): Game<Heaps> => ({
  ...createNim(upTo(rows).map(() => columns)),
  id: 'chomp',
  name: 'Chomp',
  makeMove({ heaps, turn }, move) {
    const [row = 0, column = 0] = move.split(':').map(Number);
    return { heaps: heaps.map((size, each) => (each < row ? size : Math.min(size, column))), turn: 1 - turn };
  },
  getState: ({ heaps, turn }, seat) => stateOf(!heaps.some(Boolean), seat === turn),
});

/** A token on a map of one-way roads. A place with no road out lists the seats' payoffs. */
export interface Place {
  seat: number;
  roads: number[];
  payoffs: number[];
}

export const createRoads = (places: Place[], parts: Partial<Game<number>>): Game<number> => ({
  id: 'roads',
  name: 'Roads',
  seats: 2,
  startGame: () => 0,
  getTurn: (at) => places[at]?.seat ?? 0,
  getMoves: (at) => places[at]?.roads.map(String) ?? [],
  makeMove: (_, move) => Number(move),
  getBoard: (at) => at,
  getState(at, seat) {
    const payoff = places[at]?.payoffs[seat];
    return payoff === 0.5 && !places[at]?.roads.length
      ? 'drawn'
      : stateOf(!places[at]?.roads.length, payoff === 1);
  },
  getScore: (at, seat) => places[at]?.payoffs[seat] ?? 0,
  ...parts,
});

/** Two seats each make one sealed move, and `pay` gives the first seat's score, which the second loses. */
export const createSealed = (
  moves: string[],
  pay: (first: string, second: string) => number,
): Game<string[], string[]> => ({
  id: 'sealed',
  name: 'Sealed',
  seats: 2,
  playsFor: 'score',
  startGame: () => [],
  getTurn: (made) => made.length % 2,
  getMoves: (made) => (made.length < 2 ? moves : []),
  makeMove: (made, move) => [...made, move],
  getState: (made) => (made.length < 2 ? 'ongoing' : 'drawn'),
  getScore: ([first, second], seat) => (first && second ? (1 - 2 * seat) * pay(first, second) : 0),
  getBoard: (made, seat) => (made.length === 1 && seat !== 0 ? ['?'] : made),
  secrets: {
    imagine: (board, _, random) => board.map((move) => (move === '?' ? random.pick(moves) : move)),
    hidesMove: () => true,
  },
});
