import type { Advice, Advisor } from '../../../core/advice.ts';
import { plural } from '../../../core/text.ts';
import { parseBoard } from '../notation/board-text.ts';
import { readStep } from '../notation/report.ts';
import type { Board, Move, Position } from '../rules/board.ts';
import { applyMove, isLegal, listMoves } from '../rules/moves.ts';
import type { Options } from '../rules/options.ts';
import { getKernel } from '../solver/load-kernel.ts';
import { type Finding, type Limits, lookAhead, Search, type Winnability } from '../solver/search.ts';
import { isShortest, Planner } from './planner.ts';
import { explainMove } from './reasons.ts';

export interface Detail {
  verdict: Winnability;
  /** The single moves of a short solution, if there is one. */
  length?: number;
  /** Where the position cannot be won, the verdict on the game's first position: whether undoing can help. */
  start?: Winnability;
}

/** A move's value is minus the moves to a win, itself included, or else one of these. */
export const LOST_VALUE = -1000;
const UNKNOWN_VALUE = -500;

/** Without a time limit this bounds a hint: it holds about 700,000 positions. */
export const HINT_MEMORY_MB = 32;
const GUESS_SIGHT = { steps: 100, whim: 0, seed: 0 };

const SUMMARIES = {
  unsolvable: 'This position cannot be won.',
  unknown: 'The search stopped before it could tell whether this position can be won.',
};

const LOST_REASONS = {
  solved: 'No move wins from here. Undo to a position that could still be won.',
  unsolvable: 'No move wins: this game could not be won from its start.',
  unknown: 'No move wins from here.',
};

function adviseWin(board: Board, line: Move[]): Advice<Move> {
  const exact = isShortest(line);
  return { move: line[0] as Move, value: -line.length, exact, reason: explainMove(board, line), line };
}

function adviseOther(board: Board, move: Move, verdict: Winnability): Advice<Move> {
  const { words } = readStep(board, [move]);
  return verdict === 'unsolvable'
    ? { move, value: LOST_VALUE, exact: true, reason: `${words}, after which the game cannot be won.` }
    : { move, value: UNKNOWN_VALUE, exact: false, reason: `${words}. It is not known whether that can win.` };
}

async function adviseFirst(
  board: Board,
  { verdict, moves }: Finding,
  start?: Winnability,
): Promise<Advice<Move>[]> {
  if (verdict === 'solved') return moves.length > 0 ? [adviseWin(board, moves)] : [];
  const move = lookAhead(await getKernel(), board, GUESS_SIGHT)[0] ?? listMoves(board)[0];
  if (!move) return [];
  const advice = adviseOther(board, move, verdict);
  return [start ? { ...advice, reason: LOST_REASONS[start] } : advice];
}

function summarise({ verdict, length }: Detail): string {
  if (verdict !== 'solved') return SUMMARIES[verdict];
  return length ? `This position can be won, in ${plural(length, 'move')} or fewer.` : 'The game is won.';
}

/** The verdict on the first position of a game that is lost by now. */
async function judgeStart(
  { deal, moveCount }: Board,
  { board = '', cells }: Options,
  limits: Limits,
): Promise<Winnability> {
  if (moveCount === 0) return 'unsolvable';
  const start = deal === undefined ? parseBoard(board, { cells }) : { deal, cells };
  return new Search(await getKernel(), start, limits).judge().verdict;
}

export function createAdvisor(): Advisor<Position, Board, Move, Options, Detail> {
  const planner = new Planner();
  return {
    async analyse({ board, options, consider = [], timeMs, signal }) {
      // Loading is no part of the search's time.
      await getKernel();
      const deadline = performance.now() + (timeMs ?? 0);
      const limits = () =>
        timeMs === undefined
          ? { signal, memoryMb: HINT_MEMORY_MB }
          : { signal, timeMs: deadline - performance.now() };
      const solution = await planner.plan(board, limits());
      const start =
        solution.verdict === 'unsolvable' ? await judgeStart(board, options, limits()) : undefined;
      const moves = await adviseFirst(board, solution, start);
      for (const move of consider) {
        if (!isLegal(board, move) || moves.some((advice) => advice.move === move)) continue;
        const after =
          solution.verdict === 'unsolvable'
            ? solution
            : await planner.solve(applyMove(board, move), limits());
        moves.push(
          after.verdict === 'solved'
            ? adviseWin(board, [move, ...after.moves])
            : adviseOther(board, move, after.verdict),
        );
      }
      const [first] = moves;
      const line = moves.sort((one, other) => other.value - one.value)[0]?.line;
      if (line && moves[0] !== first) planner.adopt(line);
      const detail: Detail =
        line || solution.verdict === 'solved'
          ? { verdict: 'solved', length: line?.length ?? 0 }
          : { verdict: solution.verdict, start };
      return { moves, summary: summarise(detail), detail };
    },
  };
}
