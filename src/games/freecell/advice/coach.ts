import { type Coach, LOSS, type Moment, type Verdict } from '../../../core/advice.ts';
import type { Budget } from '../../../core/budget.ts';
import { plural } from '../../../core/text.ts';
import { type Board, cardMoved, keyOf, type Move, type Position } from '../rules/board.ts';
import { nameCard } from '../rules/card.ts';
import { applyMove, listMoves } from '../rules/moves.ts';
import type { Options } from '../rules/options.ts';
import type { Finding } from '../solver/search.ts';
import { HINT_MEMORY_MB } from './advisor.ts';
import { isShortest, Planner } from './planner.ts';
import { explainMove } from './reasons.ts';

/** A detour of two moves is an inaccuracy and one of four a mistake. Only losing the game is a blunder. */
const LOSS_PER_MOVE = 0.08;
const WORST_DETOUR = LOSS.blunder - LOSS_PER_MOVE;
/** A verdict waits for this many later positions, whose solutions may show that the move was no detour. */
const LATER_POSITIONS = 12;
/** On the chart, any position that can be won stands at least this high. */
const WINNABLE = 0.25;

type Play = Moment<Position, Board, Move, Options>;

const LOST: Finding = { verdict: 'unsolvable', moves: [], positions: 0 };

/** Solves one game's positions in turn. A lost game stays lost, and no position is searched twice. */
function createSolver({ timeMs, signal }: Budget<never>): (board: Board) => Promise<Finding> {
  const planner = new Planner();
  const known = new Map<string, Finding>();
  const limits = { timeMs, signal, memoryMb: timeMs === undefined ? HINT_MEMORY_MB : undefined };
  let isLost = false;
  return async (board) => {
    const key = keyOf(board);
    const solution = known.get(key) ?? (isLost ? LOST : await planner.plan(board, limits));
    known.set(key, solution);
    isLost = solution.verdict === 'unsolvable';
    return solution;
  };
}

/** A move and the solution after it are a solution too, and may be the shorter. */
function shorten(own: Finding, move: Move, next: Finding): Finding {
  const isNoWorse =
    next.verdict === 'solved' && (own.verdict !== 'solved' || next.moves.length < own.moves.length);
  return isNoWorse ? { ...next, moves: [move, ...next.moves] } : own;
}

/** Where a move can be taken back, going back and on from there is a solution too. */
function goBack({ board, move, after }: Play, own: Finding, next: Finding): Finding {
  const isWayBack = (back: Move) =>
    cardMoved(back) === cardMoved(move) && keyOf(applyMove(after, back)) === keyOf(board);
  const back = listMoves(after).find(isWayBack);
  return back ? shorten(next, back, own) : next;
}

function judgePlay({ board, move }: Play, before: Finding, next: Finding): Omit<Verdict<Move>, 'standing'> {
  const unjudged = { best: move, loss: null };
  const { moves: line } = before;
  const [best] = line;
  if (before.verdict === 'unsolvable')
    return { ...unjudged, exact: true, reason: 'The game could not be won by then.' };
  if (!best || next.verdict === 'unknown') {
    return { ...unjudged, exact: false, reason: 'The search could not tell whether the game can be won.' };
  }
  const better = { best, line, nudge: `See what can be done with ${nameCard(cardMoved(best))}.` };
  if (next.verdict === 'unsolvable') {
    const reason = `After it the game cannot be won, where ${plural(line.length, 'move')} would have won it.`;
    return { ...better, loss: 1, isDecisive: true, exact: true, reason, remark: explainMove(board, line) };
  }
  const detour = 1 + next.moves.length - line.length;
  if (detour > 0 && best !== move) {
    const reason = `The shortest win found after it takes ${plural(detour, 'move')} more.`;
    return { ...better, loss: Math.min(WORST_DETOUR, detour * LOSS_PER_MOVE), exact: false, reason };
  }
  const played = [move, ...next.moves];
  return { best: move, loss: 0, exact: isShortest(played), reason: explainMove(board, played) };
}

/** A move is judged by whether the game can still be won, and by the length of a short solution. */
export function createCoach(): Coach<Position, Board, Move, Options> {
  return {
    measure: 'How near the win is',
    async *judge(plays, budget) {
      const solve = createSolver(budget);
      const boards = [...plays.slice(0, 1).map(({ board }) => board), ...plays.map(({ after }) => after)];
      const solutions: Finding[] = [];
      const solutionAt = (index: number) => solutions[index] as Finding;
      for (const [index, play] of plays.entries()) {
        for (const board of boards.slice(solutions.length, index + LATER_POSITIONS))
          solutions.push(await solve(board));
        for (let place = solutions.length - 2; place >= index; place--) {
          solutions[place] = shorten(solutionAt(place), (plays[place] as Play).move, solutionAt(place + 1));
        }
        const next = goBack(play, solutionAt(index), solutionAt(index + 1));
        solutions[index + 1] = next;
        const nearness = Math.max(0, 1 - next.moves.length / Math.max(1, solutionAt(0).moves.length));
        const standing = next.verdict === 'solved' ? WINNABLE + (1 - WINNABLE) * nearness : 0;
        yield { ...judgePlay(play, solutionAt(index), next), standing };
      }
    },
  };
}
