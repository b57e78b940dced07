// Rates the moves of any game by the best means that it allows: a proof, balanced play, or trial games.
import type { Range } from '../core/advice.ts';
import type { Budget } from '../core/budget.ts';
import type { Game } from '../core/game.ts';
import { canonical } from '../core/text.ts';
import type { Turn } from '../core/view.ts';
import { type Steps, takeSteps } from './effort.ts';
import { equilibriumOf } from './equilibrium.ts';
import type { Payoffs } from './payoffs.ts';
import { type Obstacle, Prover, TRIAL_SHARE } from './prover.ts';
import { estimate, isProved, proofOf, rankEdges, Search, Tree } from './search.ts';

/** Where playouts are long, fewer are made, so that an effort takes about as long in every game. */
const MOVES_PER_PLAYOUT = 40;
/** One playout in this many goes to the moves under consideration, however poor they look. */
const CONSIDER_EVERY = 4;

export interface Effort {
  playouts: number;
  /** Left out, there are only trial games. */
  exactly?: {
    /** The most moves that a proof may make. */
    moves: number;
    /** The share of the time that a proof, or balanced play, may take. */
    timeShare: number;
  };
  /** Whether to stop once the best move is known, though the others are not. */
  wantsBestOnly?: boolean;
}

export interface Rating {
  move: string;
  /** For the seat to move: a score, or from 0 for a loss to 1 for a win. */
  value: number;
  /** The same for the first seat. */
  firstValue: number;
  /** Only if the value is proved: the moves to the end, this one included. */
  length?: number;
  /** Only in balanced play: how often it makes this move. */
  share?: number;
  trials?: number;
}

export interface Ratings {
  /** Best first. */
  moves: Rating[];
  payoffs: Payoffs;
  range: Range;
  trials: number;
  /** Whether every legal move is listed and proved. */
  isExact: boolean;
  /** What stood in the way of a proof, or of balanced play. */
  obstacle?: Obstacle | 'secrets' | 'ties';
}

export type Question = Turn & Budget<never> & { consider?: string[] };

/** Of equal moves, a proved one is taken, a win soonest and a loss latest. */
function rank(moves: Rating[], { isScore }: Payoffs): Rating[] {
  const delay = ({ value, length }: Rating) =>
    length === undefined || isScore || value === 0.5 ? 0 : length * (value - 0.5);
  const doubt = ({ length }: Rating) => Number(length === undefined);
  return moves.toSorted((a, b) => b.value - a.value || doubt(a) - doubt(b) || delay(a) - delay(b));
}

function rateEdges({ root, payoffs }: Search): Rating[] {
  const { range, isScore, isWinOrLose } = payoffs;
  let ceiling = Infinity;
  return rankEdges(root.edges, range).map((edge) => {
    const { move, visits, total, firstTotal, proof } = edge;
    const meanOf = (sum: number) => (visits > 0 ? sum / visits : range.low);
    // A score is given as its plain mean, unless too few trials put that above a better move's.
    const value = isScore ? Math.min(ceiling, meanOf(total)) : estimate(edge, range);
    ceiling = value;
    const firstValue = isWinOrLose ? payoffs.convert(value, root.seat, 0) : meanOf(firstTotal);
    return { move, value, firstValue, length: proof?.length, trials: visits };
  });
}

function* playOuts(search: Search, { playouts, wantsBestOnly }: Effort, consider: string[] = []): Steps {
  const { root } = search;
  const considered = consider.flatMap((move) => search.include(move) ?? []);
  // However short the time, no move that is asked about is judged without a trial.
  for (const edge of considered) search.playOut(edge);
  for (let count = 0; count < playouts && search.movesMade < playouts * MOVES_PER_PLAYOUT; count++) {
    const due = considered[(count / CONSIDER_EVERY) % considered.length];
    search.playOut(due && !isProved(due) ? due : undefined);
    if (wantsBestOnly && proofOf(root)) return;
    if (!root.isWide && (root.edges.every(isProved) || (wantsBestOnly && root.edges.length === 1))) return;
    yield;
  }
}

/** It keeps its proofs and its tree from one move to the next. */
export class Expert {
  readonly #effort: (question: Question) => Effort;
  #memory: { game: Game; options: string; tree: Tree; prover: Prover } | undefined;

  constructor(effort: (question: Question) => Effort) {
    this.#effort = effort;
  }

  async rate(question: Question, onProgress?: (ratings: Ratings) => void): Promise<Ratings> {
    const { game } = question;
    const options = canonical(question.options);
    const kept = this.#memory;
    // It is taken while in use, so that questions that overlap do not disturb each other.
    this.#memory = undefined;
    const { tree, prover } =
      kept?.game === game && kept.options === options
        ? kept
        : { tree: new Tree(), prover: new Prover(game, question.options) };
    const ratings = await this.#rate(question, tree, prover, onProgress);
    tree.trim();
    // What was learnt about secrets rests on what this seat knew then.
    if (!game.secrets) this.#memory = { game, options, tree, prover };
    return ratings;
  }

  async #rate(question: Question, tree: Tree, prover: Prover, onProgress?: (ratings: Ratings) => void) {
    const { signal, timeMs = Infinity } = question;
    const deadline = performance.now() + timeMs;
    const effort = this.#effort(question);
    let known: Ratings | undefined;
    if (effort.exactly) {
      const budget = { signal, timeMs: timeMs * effort.exactly.timeShare };
      known = question.game.secrets
        ? await balance(question, budget)
        : await prove(question, prover, effort.exactly.moves, budget);
      if (!known.obstacle) return known;
    }
    const search = new Search(question, tree);
    const sumUp = () => combine(search, known);
    const budget = { signal, timeMs: deadline - performance.now() };
    await takeSteps(playOuts(search, effort, question.consider), budget, () => onProgress?.(sumUp()));
    return sumUp();
  }
}

/** The search's estimates, and in their place whatever is proved. */
function combine(search: Search, known: Ratings | undefined): Ratings {
  const { payoffs, root } = search;
  const proved = known?.moves ?? [];
  const estimated = rateEdges(search).filter(({ move }) => !proved.some((other) => other.move === move));
  const { low, high } = known?.range ?? payoffs.range;
  return {
    moves: proved.length > 0 ? rank([...proved, ...estimated], payoffs) : estimated,
    payoffs,
    range: { low: Math.min(low, payoffs.range.low), high: Math.max(high, payoffs.range.high) },
    trials: root.visits,
    isExact: !root.isWide && estimated.every(({ length }) => length !== undefined),
    obstacle: known?.obstacle,
  };
}

async function prove(turn: Turn, prover: Prover, maxMoves: number, budget: Budget<never>): Promise<Ratings> {
  const { payoffs } = prover;
  const { signal, timeMs = Infinity } = budget;
  const steps = prover.prove(turn.imagine(), maxMoves);
  await takeSteps(steps, { signal, timeMs: timeMs * TRIAL_SHARE });
  if (prover.isHopeful) await takeSteps(steps, { signal, timeMs: timeMs * (1 - TRIAL_SHARE) });
  const proved = [...prover.finish()];
  const moves = proved.flatMap(([move, { low, high, length }]) => {
    const value = low[turn.seat] as number;
    const firstValue = ((low[0] as number) + (high[0] as number)) / 2;
    return value === high[turn.seat] ? { move, value, firstValue, length: length + 1 } : [];
  });
  const obstacle = prover.obstacle ?? (moves.length < proved.length ? 'ties' : undefined);
  return {
    // Shuffled, so that equal moves are all played.
    moves: rank(turn.random.shuffle(moves), payoffs),
    payoffs,
    range: { ...payoffs.range },
    trials: 0,
    isExact: !obstacle,
    obstacle,
  };
}

async function balance(turn: Turn, budget: Budget<never>): Promise<Ratings> {
  const equilibrium = equilibriumOf(turn);
  const { payoffs } = equilibrium;
  await takeSteps(equilibrium.steps, budget);
  const choices = equilibrium.choicesFor(turn);
  // The moves that balanced play mixes are worth the same, and what is left between them is not to rank them.
  const step = 10 ** Math.floor(Math.log10((payoffs.range.high - payoffs.range.low || 1) / 100));
  const moves = (choices ?? [])
    .map((choice) => ({ ...choice, value: Number((Math.round(choice.value / step) * step).toPrecision(12)) }))
    .sort((a, b) => b.value - a.value || b.share - a.share);
  return {
    moves,
    payoffs,
    range: payoffs.range,
    trials: 0,
    isExact: false,
    obstacle: choices ? undefined : 'secrets',
  };
}
