import { IllegalMoveError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { formatCount, quote } from '../../../core/text.ts';
import { drawGrid, parseGrid } from '../notation/board-text.ts';
import {
  addRandomTile,
  type Board,
  canSlide,
  DIRECTIONS,
  emptyGrid,
  type Grid,
  largestTile,
  legalMoves,
  MOVES,
  type Move,
  type Position,
  slide,
  WINNING_TILE,
} from './board.ts';
import { type Options, optionSchema } from './options.ts';

const ARROWS = { w: '↑', a: '←', s: '↓', d: '→' };

function deal({ rows, columns, board }: Options, random: Random): Grid {
  if (board !== undefined) return parseGrid(board);
  return addRandomTile(addRandomTile(emptyGrid(rows, columns), random).rows, random).rows;
}

export const hasWon = ({ rows }: Board) => largestTile(rows) >= WINNING_TILE;

function isOver(position: Position): boolean {
  return (!position.endless && hasWon(position)) || !MOVES.some((move) => canSlide(position.rows, move));
}

function refuse(text: string): never {
  throw new IllegalMoveError(`${quote(text)} is not a move. Use w, a, s or d for up, left, down or right.`);
}

export const game2048: Game<Position, Board, Move, Options> = {
  id: '2048',
  name: '2048',
  options: optionSchema,
  maxMoves: Number.POSITIVE_INFINITY,

  startGame(options, random): Position {
    const { undo, endless } = options;
    return { rows: deal(options, random), score: 0, lastMove: null, newTile: null, undo, endless };
  },

  getMoves: (position): Move[] => (isOver(position) ? [] : legalMoves(position.rows)),

  makeMove(position, move, random): Position {
    if (!MOVES.includes(move)) refuse(String(move));
    if (isOver(position)) throw new IllegalMoveError('The game is over.');
    const slid = slide(position.rows, move);
    if (!slid.changed) throw new IllegalMoveError(`No tile can move ${DIRECTIONS[move]}.`);
    const { rows, cell } = addRandomTile(slid.rows, random);
    return { ...position, rows, score: position.score + slid.points, lastMove: move, newTile: cell };
  },

  getState(position) {
    if (!isOver(position)) return 'ongoing';
    return hasWon(position) ? 'won' : 'lost';
  },

  getBoard: ({ rows, score, lastMove, newTile }): Board => ({ rows, score, lastMove, newTile }),
  getScore: (position) => position.score,
  canUndo: (position) => position.undo === 'on',

  parseMove(text): Move {
    const word = text.trim().toLowerCase();
    return MOVES.find((move) => [move, DIRECTIONS[move], ARROWS[move]].includes(word)) ?? refuse(text);
  },

  formatBoard: ({ rows, score }) => `${drawGrid(rows)}\nScore: ${formatCount(score)}`,

  formatHelp: ({ endless }) =>
    [
      'Slide the tiles with w, a, s or d, or type up, left, down or right.',
      'Two equal tiles that meet become one, and a new tile appears after each move.',
      endless
        ? `Play until no move is left. Making ${WINNING_TILE} counts as a win.`
        : `Make ${WINNING_TILE} to win.`,
    ].join('\n'),
};
