import { type Coach, LOSS, type Moment, type Verdict } from '../../../core/advice.ts';
import type { Budget } from '../../../core/budget.ts';
import { plural } from '../../../core/text.ts';
import { groupSteps, readStep, type Step } from '../notation/report.ts';
import {
  type Board,
  cardMoved,
  keyOf,
  type Move,
  type Position,
  type Target,
  topCards,
} from '../rules/board.ts';
import { type Card, nameCard } from '../rules/card.ts';
import { moveRun, replay, whyNotRun } from '../rules/moves.ts';
import type { Options } from '../rules/options.ts';
import type { Finding } from '../solver/search.ts';
import { HINT_MEMORY_MB } from './advisor.ts';
import { isShortest, Planner } from './planner.ts';
import { explainMove, explainStep } from './reasons.ts';

/** A detour of two moves is an inaccuracy and one of four a mistake. Only losing the game is a blunder. */
const LOSS_PER_MOVE = 0.08;
const WORST_DETOUR = LOSS.blunder - LOSS_PER_MOVE;
/** A verdict waits for this many later positions, whose solutions may show that the move was no detour. */
const LATER_POSITIONS = 12;
/** On the chart, any position that can be won stands at least this high. */
const WINNABLE = 0.25;

type SingleMove = Moment<Position, Board, Move, Options>;

/** What a player did at once, or what auto-play did after it. No board in between is judged. */
interface Play extends Pick<SingleMove, 'board' | 'after' | 'gesture' | 'isAutomatic'> {
  moves: Move[];
}

function groupPlays(singles: readonly SingleMove[]): Play[] {
  const plays: Play[] = [];
  for (const { board, move, after, gesture, isAutomatic } of singles) {
    const last = plays.at(-1);
    if (last?.gesture === gesture && last.isAutomatic === isAutomatic) {
      last.moves.push(move);
      last.after = after;
    } else plays.push({ board, after, gesture, isAutomatic, moves: [move] });
  }
  return plays;
}

const typeStep = ({ cards, target }: Step): Move => `${cards[0] as Card} ${target}`;

const SPOILT = 'Auto-play then sent home a card that was still needed, and the game could no longer be won.';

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

/** Some moves and the solution after them are a solution too, and may be the shorter. */
function shorten(own: Finding, moves: Move[], next: Finding): Finding {
  const line = [...moves, ...next.moves];
  const isNoWorse =
    next.verdict === 'solved' && (own.verdict !== 'solved' || line.length <= own.moves.length);
  return isNoWorse ? { ...next, moves: line } : own;
}

/** Where a card or a run can be taken back, going back and on from there is a solution too. */
function goBack({ board, moves, after }: Play, own: Finding, next: Finding): Finding {
  const head = readStep(board, moves).cards[0] as Card;
  const targets: Target[] = [...topCards(after), '0', 'F'];
  const back = targets
    .filter((target) => !whyNotRun(after, head, target))
    .map((target) => moveRun(after, head, target))
    .find((way) => keyOf(replay(after, way) ?? after) === keyOf(board));
  return back ? shorten(next, back, own) : next;
}

function judgePlay({ board, moves }: Play, before: Finding, next: Finding): Omit<Verdict<Move>, 'standing'> {
  const move = moves[0] as Move;
  const typed = typeStep(readStep(board, moves));
  const own = { best: move, asTyped: { move: typed, best: typed } };
  const unjudged = { ...own, loss: null };
  const { moves: line } = before;
  const [best] = line;
  if (before.verdict === 'unsolvable')
    return { ...unjudged, exact: true, reason: 'The game could not be won by then.' };
  if (!best || next.verdict === 'unknown') {
    return { ...unjudged, exact: false, reason: 'The search could not tell whether the game can be won.' };
  }
  const steps = groupSteps(board, line).map(typeStep);
  const asTyped = { move: typed, best: steps[0] as Move, line: steps };
  const better = {
    best,
    line,
    asTyped,
    nudge: `See what can be done with ${nameCard(cardMoved(asTyped.best))}.`,
  };
  if (next.verdict === 'unsolvable') {
    const reason = `After it the game cannot be won, where ${plural(line.length, 'move')} would have won it.`;
    return { ...better, loss: 1, isDecisive: true, exact: true, reason, remark: explainStep(board, line) };
  }
  const detour = moves.length + next.moves.length - line.length;
  if (detour > 0 && asTyped.best !== typed && best !== typed) {
    const reason = `The shortest win found after it takes ${plural(detour, 'move')} more.`;
    // A run is one decision however many cards it has, so shifting it there and back costs what a card does.
    const loss = Math.min(WORST_DETOUR, Math.ceil(detour / moves.length) * LOSS_PER_MOVE);
    return { ...better, loss, exact: false, reason };
  }
  const played = [...moves, ...next.moves];
  const reason = (moves.length > 1 ? explainStep : explainMove)(board, played);
  return { ...own, loss: 0, exact: isShortest(played), reason };
}

/** A gesture is judged by whether the game can still be won, and by the length of a short solution. */
export function createCoach(): Coach<Position, Board, Move, Options> {
  return {
    measure: 'How near the win is',
    async *judge(singles, budget) {
      const solve = createSolver(budget);
      const plays = groupPlays(singles);
      const boards = [...plays.slice(0, 1).map(({ board }) => board), ...plays.map(({ after }) => after)];
      const solutions: Finding[] = [];
      const solutionAt = (index: number) => solutions[index] as Finding;
      for (const [index, play] of plays.entries()) {
        for (const board of boards.slice(solutions.length, index + LATER_POSITIONS))
          solutions.push(await solve(board));
        for (let place = solutions.length - 2; place >= index; place--) {
          solutions[place] = shorten(solutionAt(place), (plays[place] as Play).moves, solutionAt(place + 1));
        }
        const next = goBack(play, solutionAt(index), solutionAt(index + 1));
        solutions[index + 1] = next;
        const nearness = Math.max(0, 1 - next.moves.length / Math.max(1, solutionAt(0).moves.length));
        const standing = next.verdict === 'solved' ? WINNABLE + (1 - WINNABLE) * nearness : 0;
        const verdict = { ...judgePlay(play, solutionAt(index), next), standing };
        const isSpoilt =
          plays[index + 1]?.isAutomatic &&
          next.verdict === 'solved' &&
          solutionAt(index + 2).verdict === 'unsolvable';
        yield isSpoilt ? { ...verdict, remark: SPOILT } : verdict;
        const { loss, exact, reason } = verdict;
        for (const best of play.moves.slice(1)) yield { best, loss, exact, reason, standing };
      }
    },
  };
}
