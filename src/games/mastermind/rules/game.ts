import { IllegalMoveError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { checkCode, readCode } from '../notation/move-text.ts';
import { type Board, formatBoard, formatHelp, type Stage } from '../notation/picture.ts';
import { type Clue, type Code, drawCode, listCodes, type Rules, scoreGuess } from './board.ts';
import { imagineCode } from './imagine.ts';
import { type Options, optionSchema, rulesOf } from './options.ts';

export type { Board, Options };
export type Move = Code;

export interface Position extends Rules {
  guesses: number;
  /** The code breaker's seat. In a game for two, the maker has seat 0. */
  breaker: number;
  /** Null until the maker has moved. */
  code: Code | null;
  rows: Clue[];
}

function stageOf({ code, rows, guesses }: Position): Stage {
  if (code === null) return 'making';
  if (rows.at(-1)?.guess === code) return 'broken';
  return rows.length < guesses ? 'breaking' : 'unbroken';
}

const isOver = (position: Position) => ['broken', 'unbroken'].includes(stageOf(position));

function setUp(options: Options, code: Code | null, rows: Clue[] = []): Position {
  return { ...rulesOf(options), guesses: options.guesses, breaker: options.seats - 1, code, rows };
}

export const mastermind: Game<Position, Board, Move, Options> = {
  id: 'mastermind',
  name: 'Mastermind',
  options: optionSchema,
  seats: (options) => options.seats,

  startGame(options, random) {
    return setUp(options, options.code ?? (options.seats === 1 ? drawCode(rulesOf(options), random) : null));
  },

  getMoves: (position) => (isOver(position) ? [] : { [Symbol.iterator]: () => listCodes(position) }),

  makeMove(position, move) {
    if (isOver(position)) throw new IllegalMoveError('The game is over.');
    if (position.code === null) return { ...position, code: checkCode(move, position, 'secret') };
    const guess = checkCode(move, position, 'guess');
    return { ...position, rows: [...position.rows, { guess, ...scoreGuess(position.code, guess) }] };
  },

  getState(position, seat) {
    if (!isOver(position)) return 'ongoing';
    return (stageOf(position) === 'broken') === (seat === position.breaker) ? 'won' : 'lost';
  },

  getBoard(position, seat) {
    const { rows, pegs, palette, repeats, guesses, breaker, code } = position;
    const seesCode = isOver(position) || (breaker === 1 && seat === 0);
    return {
      rows,
      pegs,
      palette,
      repeats,
      guesses,
      stage: stageOf(position),
      ...(seesCode && code && { code }),
    };
  },

  getTurn: ({ code, breaker }) => (code === null ? 0 : breaker),

  /** The maker scores each wrong guess. The breaker scores the rows that are not wrong, once it has won. */
  getScore(position, seat) {
    const misses = position.rows.filter(({ guess }) => guess !== position.code).length;
    if (seat !== position.breaker) return misses;
    return stageOf(position) === 'broken' ? position.guesses - misses : 0;
  },

  secrets: {
    options: ['code'],
    hidesMove: ({ code }) => code === null,
    imagine(board, options, random) {
      if (board.stage === 'making') return setUp(options, null);
      return setUp(options, board.code ?? imagineCode(board, board.rows, random), board.rows);
    },
  },

  canUndo: ({ code }) => code !== null,
  randomMove: drawCode,
  parseMove: (text, board) => readCode(text, board, board.stage === 'making' ? 'secret' : 'guess'),
  formatBoard,
  formatHelp: (options) => formatHelp(rulesOf(options), options.guesses),
};
