import { startClock } from '../../../core/budget.ts';
import { IllegalMoveError } from '../../../core/errors.ts';
import type { Bot, BotTurn } from '../../../core/view.ts';
import { type Board, type Grid, isWinning, legalMoves, type Move, type Position } from '../rules/board.ts';
import type { Options } from '../rules/options.ts';
import { startGeneralSearch } from '../solver/general-search.ts';
import { countLargeTiles, stageOf } from '../solver/load-kernel.ts';
import { type Rating, rateMoves } from '../solver/rounds.ts';
import { evaluator } from '../solver/search.ts';

type Turn = BotTurn<Position, Board, Move, Options>;

/** The beginner makes one move in this many at random. */
const ODDS_OF_SLIP = 8;
const MEDIUM_NODES = 10;
const HARD_NODES = 200;
const BEST_NODES = 2500;
/** Effort by the number of large tiles. It goes where games are lost: each one makes that two or three times as likely. */
const EFFORT_FACTORS = [0.3, 0.3, 0.6, 1, 2, 4, 15];

function effortFactor(rows: Grid): number {
  const large = countLargeTiles(stageOf(rows));
  return EFFORT_FACTORS[Math.min(large, EFFORT_FACTORS.length - 1)] ?? 1;
}

function createBot(
  name: string,
  rate: (turn: Turn) => Rating[] | Promise<Rating[]>,
): Bot<Position, Board, Move, Options> {
  return {
    name,
    async chooseMove(turn) {
      const win = legalMoves(turn.board.rows).find((move) => isWinning(turn.board.rows, move, turn.options));
      const move = win ?? (await rate(turn))[0]?.move;
      if (!move) throw new IllegalMoveError('The game is over.');
      return move;
    },
  };
}

function rateByEye(turn: Turn, nodes: number): Rating[] {
  const { rows } = turn.board;
  return rateMoves(rows, startGeneralSearch(rows), { nodes, isLate: startClock(turn) });
}

function rateAsBeginner(turn: Turn): Rating[] {
  const ratings = rateByEye(turn, 0);
  return turn.random.int(ODDS_OF_SLIP) === 0 ? turn.random.shuffle(ratings) : ratings;
}

async function rateByNetwork(turn: Turn, nodes: number): Promise<Rating[]> {
  const { board, timeMs, signal } = turn;
  const { rows } = board;
  const effort = { nodes: nodes * effortFactor(rows), bestOnly: true, timeMs, signal };
  // Against a clock there is no waiting for a download.
  return (await evaluator.rate(rows, timeMs === undefined ? 'large' : 'soonest', effort)).ratings;
}

export const bots = {
  easy: () => createBot('easy', rateAsBeginner),
  medium: () => createBot('medium', (turn) => rateByEye(turn, MEDIUM_NODES)),
  hard: () => createBot('hard', (turn) => rateByNetwork(turn, HARD_NODES)),
  best: () => createBot('best', (turn) => rateByNetwork(turn, BEST_NODES)),
};
