import type { Game } from '../../../core/game.ts';
import { parseBoard } from '../notation/board-text.ts';
import { parseMove } from '../notation/move-text.ts';
import { drawBoard } from '../notation/picture.ts';
import { type Board, countHome, dealCards, type Move, type Position, RANDOM_DEALS } from './board.ts';
import { findAutoMove, hasMove, isWon, listMoves, moveCard } from './moves.ts';
import { type Options, optionSchema } from './options.ts';

const HELP = `Send every card home, to its suit stack, from ace to king.
Columns build down in alternating colours. A free cell or an empty column takes any card.
Type a card and where it goes: "TH F" to a free cell, "JS S" to its suit stack,
"AD 0" to an empty column, "AD 2C" onto a card. Name the highest card of a run to move it all.
Or type two places: "1a" is column 1 to cell a, "3h" column 3 home, "26" column 2 to column 6.`;

export const freecell: Game<Position, Board, Move, Options> = {
  id: 'freecell',
  name: 'FreeCell',
  options: optionSchema,
  canCycle: true,
  maxMoves: 1000,

  startGame({ deal, cells, board }, random) {
    if (board !== undefined) return { ...parseBoard(board, { cells }), moveCount: 0 };
    const number = deal ?? 1 + random.int(RANDOM_DEALS);
    return { ...dealCards(number, cells), deal: number, moveCount: 0 };
  },

  getMoves: listMoves,

  makeMove: (position, move) => ({
    ...position,
    ...moveCard(position, move),
    moveCount: position.moveCount + 1,
    lastMove: move,
  }),

  getState(position) {
    if (isWon(position)) return 'won';
    return hasMove(position) ? 'ongoing' : 'lost';
  },

  getBoard: (position) => position,
  getScore: countHome,
  getAutoMove: (board, { autoplay }) => findAutoMove(board, autoplay),
  parseMove,
  formatBoard: drawBoard,
  formatHelp: () => HELP,
};
