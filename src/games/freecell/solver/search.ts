// How the kernel's two searches are used: quick tries, then the complete search, then beams for a shorter line.

import { type Budget, startClock } from '../../../core/budget.ts';
import { cardMoved, dealCards, keyOf, type Move, type Tableau, targetOf } from '../rules/board.ts';
import { applyMove, isLegal, replay } from '../rules/moves.ts';
import { COMPLETE, type Kernel, type Start, Status } from './load-kernel.ts';

/**
 * Where a card moves at `index` and again later, tries one move in place of the two: at the later time, or
 * at the earlier. Either way the position after the second is the same, so only the stretch is replayed.
 */
function mergeMoves(before: Tableau, moves: Move[], index: number): Move[] | undefined {
  const card = cardMoved(moves[index] as Move);
  const next = moves.findIndex((move, later) => later > index && cardMoved(move) === card);
  const second = moves[next];
  if (!second) return undefined;
  const between = moves.slice(index + 1, next);
  const stretches = [[...between, second], ...(isLegal(before, second) ? [[second, ...between]] : [])];
  const stretch = stretches.find((candidate) => replay(before, candidate));
  return stretch && moves.toSpliced(index, next + 1 - index, ...stretch);
}

/** The same solution, less the moves that it can do without. */
export function removeDetours(start: Tableau, solution: Move[]): Move[] {
  let moves = solution;
  let tableau = start;
  for (let index = 0; index < moves.length; ) {
    const merged = mergeMoves(tableau, moves, index);
    if (merged) moves = merged;
    else tableau = applyMove(tableau, moves[index++] as Move);
  }
  return moves.length < solution.length ? removeDetours(start, moves) : moves;
}

export type Winnability = 'solved' | 'unsolvable' | 'unknown';

export interface Finding {
  /** `unsolvable` is proved. `unknown` means that a limit was met first. */
  verdict: Winnability;
  /** Every single-card move to the win. Empty unless solved. */
  moves: Move[];
  /** With `unknown`, the limit that was met. */
  limit?: 'memory' | 'time';
  /** How many positions the searches met. */
  positions: number;
}

export interface SearchProgress {
  positions: number;
  /** Of the shortest solution so far, once there is one. */
  length?: number;
}

export interface Limits extends Budget<SearchProgress> {
  memoryMb?: number;
}

/**
 * A search that has stopped gaining is usually stuck behind one bad move, and does better to start again with
 * other whims. Each entry is the patience of one try.
 */
const TRIES = [70, 140, 280, 560, 1120].flatMap((patience) => Array<number>(6).fill(patience));
export const WHIM_WEIGHT = 130;
const TRY_WHIM_WEIGHT = 190;
/** The complete search's first round, which is enough for most proofs. */
const FIRST_ROUND_POSITIONS = 2 ** 17;
const GROWTH = 4;
/** Some deals hang on a move that quick tries put off. A full try is a short search that puts off none. */
const FULL_TRY = { firstSteps: 1024, whimWeight: 300 };
/** Between looks at the clock: a few milliseconds. */
const SLICE_STEPS = 4096;
/** A beam that has gone this far without a win will not find a short one. */
const DEEPEST_LEVEL = 160;

const countAway = (moves: Move[]) => moves.filter((move) => targetOf(move) !== 'S').length;

/** The searches of one position, under one budget. */
export class Search {
  readonly #kernel: Kernel;
  readonly #start: Start;
  readonly #limits: Limits;
  readonly #isTimeUp: () => boolean;
  #positions = 0;

  constructor(kernel: Kernel, start: Start, limits: Limits = {}) {
    this.#kernel = kernel;
    this.#start = start;
    this.#limits = limits;
    this.#isTimeUp = startClock(limits);
    kernel.setStart(start, limits.memoryMb);
  }

  /** The verdict alone, without the cost of writing out the moves. */
  judge(): Finding {
    const status = this.#settle();
    const positions = this.#positions;
    if (status === Status.solved) return { verdict: 'solved', moves: [], positions };
    if (status === Status.exhausted) return { verdict: 'unsolvable', moves: [], positions };
    const limit = status === Status.searching ? 'time' : 'memory';
    return { verdict: 'unknown', moves: [], limit, positions };
  }

  /** The first solution found, or with `widths` the shortest that beams of those widths find. */
  solve(widths: readonly number[] = []): Finding {
    const solution = this.judge();
    if (solution.verdict !== 'solved') return solution;
    const first = this.#kernel.readLine();
    let moves = first;
    for (const width of widths) moves = this.#beat(moves, width) ?? moves;
    // A beam leaves no detours to speak of, but the fast search does.
    if (widths.length > 0 && moves === first) moves = removeDetours(this.#tableau(), moves);
    return { ...solution, moves, positions: this.#positions };
  }

  #tableau(): Tableau {
    return 'columns' in this.#start ? this.#start : dealCards(this.#start.deal, this.#start.cells);
  }

  /** The complete search can get stuck too, so it takes turns with full tries, for longer each round. */
  #settle(): number {
    this.#kernel.useWeights('fast');
    if (this.#makeTries()) return Status.solved;
    for (let round = 0; !this.#isTimeUp(); round++) {
      const status = this.#exhaust(round);
      if (status === Status.solved || status === Status.exhausted) return status;
      if (this.#makeFullTries(round)) return Status.solved;
      if (status === Status.outOfMemory) return status;
    }
    return Status.searching;
  }

  /** One search from the start, with its own whims. Says whether it won. */
  #attempt(seed: number, whimWeight: number, patience: number, steps: number): boolean {
    const { exports } = this.#kernel;
    exports.beginSearch(seed, whimWeight, patience);
    const status = exports.search(steps);
    this.#positions += exports.countPositions();
    return status === Status.solved;
  }

  #makeTries(): boolean {
    for (const [seed, patience] of TRIES.entries()) {
      if (this.#attempt(seed, seed === 0 ? 0 : TRY_WHIM_WEIGHT, patience, SLICE_STEPS)) return true;
      // If it ran out of positions before it ran out of patience, so would every other try.
      if (this.#isTimeUp() || this.#kernel.exports.countSteps() < patience) break;
    }
    return false;
  }

  /** They get twice the positions that the complete search has just had. */
  #makeFullTries(round: number): boolean {
    const end = this.#positions + 2 * this.#kernel.exports.countPositions();
    const steps = FULL_TRY.firstSteps * 2 ** round;
    while (this.#positions < end && !this.#isTimeUp()) {
      // The count so far is a seed that no other search has had.
      if (this.#attempt(this.#positions, FULL_TRY.whimWeight, COMPLETE, steps)) return true;
      this.#limits.onProgress?.({ positions: this.#positions });
    }
    return false;
  }

  #exhaust(round: number): number {
    const { exports } = this.#kernel;
    const most = FIRST_ROUND_POSITIONS * GROWTH ** round;
    exports.beginSearch(round, round === 0 ? 0 : WHIM_WEIGHT, COMPLETE);
    let status = exports.search(SLICE_STEPS);
    while (status === Status.searching && exports.countPositions() < most && !this.#isTimeUp()) {
      this.#limits.onProgress?.({ positions: this.#positions + exports.countPositions() });
      status = exports.search(SLICE_STEPS);
    }
    this.#positions += exports.countPositions();
    return status;
  }

  #beat(moves: Move[], width: number): Move[] | undefined {
    const { exports } = this.#kernel;
    this.#limits.onProgress?.({ positions: this.#positions, length: moves.length });
    this.#kernel.useWeights('short');
    exports.beginBeam(width, Math.min(countAway(moves), DEEPEST_LEVEL));
    let status: number = Status.searching;
    while (status === Status.searching && !this.#isTimeUp()) status = exports.advanceBeam();
    this.#positions += exports.countPositions();
    return status === Status.solved ? this.#kernel.readLine() : undefined;
  }
}

export interface Sight {
  /** How many positions to expand. */
  steps: number;
  /** How strongly to like or dislike moving particular cards, which is a player's poor judgement. */
  whim: number;
  seed: number;
}

/**
 * The way to a win, if one is in sight, or else to the best-looking position at the edge of sight that is
 * not among those `seen`. Empty if there is none.
 */
export function lookAhead(
  kernel: Kernel,
  tableau: Tableau,
  { steps, whim, seed }: Sight,
  seen: ReadonlySet<string> = new Set(),
): Move[] {
  const { exports } = kernel;
  kernel.setStart(tableau);
  kernel.useWeights('fast');
  exports.beginSearch(seed, whim, COMPLETE);
  if (exports.search(steps) === Status.solved) return kernel.readLine();
  while (exports.chooseFrontier()) {
    const line = kernel.readLine();
    if (!seen.has(keyOf(line.reduce(applyMove, tableau)))) return line;
  }
  return [];
}
