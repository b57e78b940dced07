import type { Bot } from '../../../core/view.ts';
import { type Board, keyOf, type Move, type Position } from '../rules/board.ts';
import { applyMove } from '../rules/moves.ts';
import type { Options } from '../rules/options.ts';
import { getKernel } from '../solver/load-kernel.ts';
import { lookAhead, type Sight } from '../solver/search.ts';
import { Planner } from './planner.ts';

type FreeCellBot = Bot<Position, Board, Move, Options>;

/** Set so that they win about a quarter, three fifths and nine tenths of their games. */
const SIGHTS = {
  easy: { steps: 1, whim: 320 },
  medium: { steps: 1, whim: 120 },
  hard: { steps: 1200, whim: 0 },
};

const SEEDS = 2 ** 30;

/** Looks a little way ahead, goes there, and looks again. It cannot take a move back. */
function createLookingBot(name: string, sight: Omit<Sight, 'seed'>): FreeCellBot {
  const seen = new Set<string>();
  let line: Move[] = [];
  let expected = '';
  let seed: number | undefined;
  return {
    name,
    async chooseMove({ board, moves, random }) {
      const key = keyOf(board);
      seen.add(key);
      seed ??= random.int(SEEDS);
      if (key !== expected || line.length === 0) {
        line = lookAhead(await getKernel(), board, { ...sight, seed }, seen);
      }
      const move = line.shift() ?? random.pick([...moves]);
      expected = keyOf(applyMove(board, move));
      return move;
    },
  };
}

/** Follows a solution. Where there is none, or no time to find it, it plays as `hard` does. */
function createBestBot(): FreeCellBot {
  const planner = new Planner();
  const fallback = createLookingBot('best', SIGHTS.hard);
  /** Where its last move led, if that was from a lost position: there is no need to prove it again. */
  let hopeless = '';
  return {
    name: 'best',
    async chooseMove(turn) {
      const { board, timeMs, signal } = turn;
      // The rest of the time is a margin for the answer to get back.
      const limits = { timeMs: timeMs && timeMs / 2, signal };
      const solution = keyOf(board) === hopeless ? undefined : await planner.plan(board, limits);
      const move = solution?.moves[0] ?? (await fallback.chooseMove(turn));
      if (!solution || solution.verdict === 'unsolvable') hopeless = keyOf(applyMove(board, move));
      return move;
    },
  };
}

export const bots = {
  easy: () => createLookingBot('easy', SIGHTS.easy),
  medium: () => createLookingBot('medium', SIGHTS.medium),
  hard: () => createLookingBot('hard', SIGHTS.hard),
  best: createBestBot,
};
