import type { Advice, Advisor, Analysis } from '../core/advice.ts';
import { type Budget, startClock } from '../core/budget.ts';
import { randomMoveOf } from '../core/game.ts';
import { plural } from '../core/text.ts';
import type { Bot } from '../core/view.ts';
import { type Edge, estimate, isProved, type Proof, proofOf, rankEdges, Search } from './search.ts';

/** Where playouts are long, fewer are made, so that an effort takes about as long in every game. */
const MOVES_PER_PLAYOUT = 40;
const BREATH_INTERVAL_MS = 100;

/**
 * Calls `step` until it returns false, the playouts are used up or time is. It pauses now and then, since
 * a worker hears of an abort only between tasks.
 */
async function spendEffort(
  search: Search,
  playouts: number,
  budget: Budget<never>,
  step: (count: number) => boolean,
  onBreath?: () => void,
): Promise<void> {
  const isTimeUp = startClock(budget);
  let breathDue = performance.now() + BREATH_INTERVAL_MS;
  for (let count = 0; count < playouts && search.movesMade < playouts * MOVES_PER_PLAYOUT; count++) {
    if (!step(count) || isTimeUp()) return;
    if (performance.now() < breathDue) continue;
    onBreath?.();
    await new Promise((resolve) => setTimeout(resolve));
    breathDue = performance.now() + BREATH_INTERVAL_MS;
  }
}

const DEFAULT_PLAYOUTS = 3000;

export interface MctsSettings {
  name?: string;
  /** The most for one move. Left out, the bot uses all of `timeMs`, or 3,000 playouts if there is none. */
  playouts?: number;
}

/** Plays any game by Monte Carlo tree search, from nothing but what `imagine()` gives it. */
export function createMctsBot({ name = 'mcts', playouts }: MctsSettings = {}): Bot {
  return {
    name,
    async chooseMove(turn) {
      const search = new Search(turn);
      const { root } = search;
      const limit = playouts ?? (turn.timeMs === undefined ? DEFAULT_PLAYOUTS : Number.POSITIVE_INFINITY);
      const hasChoice = root.isWide || root.edges.length > 1;
      await spendEffort(search, limit, turn, () => {
        search.playOut();
        return hasChoice && !proofOf(root);
      });
      const [best] = rankEdges(root.edges, search.range);
      return best?.move ?? randomMoveOf(turn.game, turn.imagine(), turn.random);
    },
  };
}

const PLAYOUTS = 5000;
/** One playout in this many goes to the moves under consideration, however poor they look. */
const CONSIDER_EVERY = 4;

function describeProof({ value, length }: Proof): string {
  if (value === 1) return length === 1 ? 'It wins at once.' : 'It wins by force.';
  if (value === 0) return length === 1 ? 'It loses at once.' : 'It loses against best play.';
  return 'It draws with best play.';
}

function advise(edge: Edge, search: Search): Advice {
  const value = estimate(edge, search.range);
  const rating = `It rates ${Math.round(100 * value)} out of 100 over ${plural(edge.visits, 'trial game')}.`;
  return {
    move: edge.move,
    value,
    exact: isProved(edge),
    reason: edge.proof ? describeProof(edge.proof) : rating,
  };
}

function summarise(search: Search): Analysis {
  const { edges, visits } = search.root;
  const moves = rankEdges(edges, search.range).map((edge) => advise(edge, search));
  const summary = moves.every(({ exact }) => exact)
    ? 'Every move is worked out to the end.'
    : `Estimated from ${plural(visits, 'trial game')}.`;
  return { moves, summary };
}

/** Advises on any game. Values run from 0 to 1 for the seat to move, and are estimates unless proved. */
export function createMctsAdvisor(): Advisor {
  return {
    async analyse(turn) {
      const search = new Search(turn);
      const { root } = search;
      const considered = (turn.consider ?? []).flatMap((move) => search.include(move) ?? []);
      // However short the time, no move that is asked about is judged without a trial.
      for (const edge of considered) search.playOut(edge);
      const step = (count: number) => {
        const due = considered[(count / CONSIDER_EVERY) % considered.length];
        search.playOut(due && !isProved(due) ? due : undefined);
        return root.isWide || !root.edges.every(isProved);
      };
      await spendEffort(search, PLAYOUTS, turn, step, () => turn.onProgress?.(summarise(search)));
      return summarise(search);
    },
  };
}
