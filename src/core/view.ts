import type { Budget } from './budget.ts';
import type { Game } from './game.ts';
import { createRandom, type Random } from './random.ts';

/** All that the seat to move may know, as JSON that can be sent to a worker. */
export interface View<Position = unknown, Board = unknown, Options extends object = object> {
  options: Options;
  seat: number;
  board: Board;
  /** Only in a game without secrets. */
  position?: Position;
  /** Seeds the thinker's own generator. It is not the match's seed. */
  seed: string;
}

/** A view, made ready to think about. Bots and advisors both start from this. */
export interface Turn<
  Position = unknown,
  Board = unknown,
  Move extends string = string,
  Options extends object = object,
> {
  game: Game<Position, Board, Move, Options>;
  /** Without the secret ones. */
  options: Options;
  seat: number;
  board: Board;
  /** The legal moves, listed lazily. */
  moves: Iterable<Move>;
  /** A position to search from: the true one in a game without secrets, otherwise a sample that fits the board. */
  imagine(): Position;
  random: Random;
}

export function openView<Position, Board, Move extends string, Options extends object>(
  game: Game<Position, Board, Move, Options>,
  { options, seat, board, position, seed }: View<Position, Board, Options>,
): Turn<Position, Board, Move, Options> {
  const random = createRandom(seed);
  const imagine = () =>
    game.secrets ? game.secrets.imagine(board, options, random) : (position as Position);
  const moves = { [Symbol.iterator]: () => game.getMoves(imagine())[Symbol.iterator]() };
  return { game, options, seat, board, moves, imagine, random };
}

export type BotTurn<
  Position = unknown,
  Board = unknown,
  Move extends string = string,
  Options extends object = object,
> = Turn<Position, Board, Move, Options> & Budget<never>;

/** A bot is made for one game, and may remember its plan. */
export interface Bot<
  Position = unknown,
  Board = unknown,
  Move extends string = string,
  Options extends object = object,
> {
  name: string;
  chooseMove(turn: BotTurn<Position, Board, Move, Options>): Move | Promise<Move>;
}
