// Works a game without chance or secrets out to its end: depth first, with a table of positions, and then
// backwards from the ends for positions that can come round again.

import { type Game, take, turnOf } from '../core/game.ts';
import { createRandom, WatchedRandom } from '../core/random.ts';
import type { Steps } from './effort.ts';
import { Payoffs } from './payoffs.ts';

/** Caps the memory, by a rough count. */
const MAX_BYTES = 250_000_000;
/** A larger table is not kept for the next move, since a worker holds many bots. */
const KEPT_BYTES = 16_000_000;
const POSITION_BYTES = 400;
const MOVE_BYTES = 100;
const MAX_LEGAL_MOVES = 5000;
/** After this share of its moves or its time, a proof that is not hopeful is given up. */
export const TRIAL_SHARE = 0.1;
const LEAST_TRIAL_MOVES = 1000;

/**
 * What best play gives each seat. The bounds differ only where a seat may choose between moves that are
 * equal for it and unequal for others, which cannot happen between two opponents or within a team.
 */
export interface Bounds {
  low: number[];
  high: number[];
  /** The moves to the end, along the line that was proved. */
  length: number;
}

interface Entry {
  bounds?: Bounds;
  isEntered: boolean;
}

interface Child {
  move: string;
  entry: Entry;
  position: unknown;
}

interface Frame {
  entry: Entry;
  seat: number;
  children: Child[];
}

/** Why a proof was given up. */
export type Obstacle = 'chance' | 'cycles' | 'size';

export class Prover {
  readonly payoffs: Payoffs;
  /** Of the last proof. */
  obstacle: Obstacle | undefined;
  /** Whether the proof has worked its way back out of the deeper half of its longest line. */
  isHopeful = false;
  readonly #game: Game;
  readonly #random = new WatchedRandom(createRandom(''));
  readonly #table = new Map<string, Entry>();
  #root: Child[] = [];
  #bytes = 0;
  #movesMade = 0;

  constructor(game: Game, options: object) {
    this.#game = game;
    this.payoffs = new Payoffs(game, options);
  }

  /** Proves every move from this position, or as many as it can. Call `finish` afterwards, however far it got. */
  *prove(position: unknown, maxMoves: number): Steps {
    this.obstacle = undefined;
    this.isHopeful = true;
    this.#movesMade = 0;
    const root = this.#enter({ isEntered: true }, position);
    this.#root = root.children;
    const stack = [root];
    const unsettled: Frame[] = [];
    let [deepest, shallowestLeft] = [0, Infinity];
    for (let frame = stack.at(-1); frame && !this.obstacle; frame = stack.at(-1)) {
      // Depth first, a win among cycles may be found by a very long way round, so those are all done backwards.
      if (!this.#game.canCycle && frame !== root) this.#settle(frame);
      const next = frame.entry.bounds ? undefined : frame.children.find(({ entry }) => !entry.isEntered);
      if (next) {
        deepest = Math.max(deepest, stack.push(this.#enter(next.entry, next.position)));
        next.position = undefined;
        yield;
      } else {
        shallowestLeft = Math.min(shallowestLeft, stack.length);
        stack.pop();
        if (!frame.entry.bounds && frame !== root) unsettled.push(this.#withoutPositions(frame));
      }
      this.isHopeful =
        this.#game.canCycle === true || this.#movesMade < LEAST_TRIAL_MOVES || shallowestLeft <= deepest / 2;
      const isSpent = this.#movesMade > maxMoves * (this.isHopeful ? 1 : TRIAL_SHARE);
      if (isSpent || this.#bytes > MAX_BYTES) this.obstacle ??= 'size';
    }
    if (!this.obstacle && unsettled.length > 0) yield* this.#settleCycles(unsettled);
  }

  /** The moves that were proved. What is left half done is forgotten. */
  finish(): Map<string, Bounds> {
    const proved = new Map<string, Bounds>();
    for (const { move, entry } of this.#root) if (entry.bounds) proved.set(move, entry.bounds);
    if (proved.size < this.#root.length) this.obstacle ??= 'size';
    if (this.#bytes > KEPT_BYTES) this.#table.clear();
    this.#bytes = 0;
    for (const [key, { bounds }] of this.#table) {
      if (bounds) this.#bytes += key.length + POSITION_BYTES;
      else this.#table.delete(key);
    }
    this.#root = [];
    return proved;
  }

  #enter(entry: Entry, position: unknown): Frame {
    const game = this.#game;
    const frame: Frame = { entry, seat: turnOf(game, position), children: [] };
    const moves = take(game.getMoves(position), MAX_LEGAL_MOVES + 1);
    entry.isEntered = true;
    if (moves.length > MAX_LEGAL_MOVES) this.obstacle = 'size';
    for (const move of moves) {
      if (this.obstacle) break;
      const { draws } = this.#random;
      const after = game.makeMove(position, move, this.#random);
      this.#movesMade++;
      if (this.#random.draws > draws) this.obstacle = 'chance';
      else frame.children.push({ move, entry: this.#entryOf(after), position: after });
    }
    // Among cycles, every position's list of moves is held until the end.
    this.#bytes += game.canCycle ? moves.length * MOVE_BYTES : 0;
    return frame;
  }

  #entryOf(position: unknown): Entry {
    const key = JSON.stringify(position);
    const known = this.#table.get(key);
    if (known) return known;
    const ends = this.payoffs.isOver(position) ? this.payoffs.at(position) : undefined;
    const entry = { bounds: ends && { low: ends, high: ends, length: 0 }, isEntered: ends !== undefined };
    this.#table.set(key, entry);
    this.#bytes += key.length + POSITION_BYTES;
    return entry;
  }

  #withoutPositions(frame: Frame): Frame {
    for (const child of frame.children) child.position = undefined;
    return frame;
  }

  /** A position is settled by one move that wins, or by all of its moves. */
  #settle({ entry, seat, children }: Frame): void {
    const known: Bounds[] = [];
    for (const child of children) if (child.entry.bounds) known.push(child.entry.bounds);
    const isWon = this.payoffs.isWinOrLose && known.some(({ low }) => low[seat] === 1);
    if (children.length === 0)
      throw new Error(`${this.#game.name} lists no moves in a game that is not over.`);
    if (isWon || known.length === children.length) entry.bounds = this.#choose(known, seat);
  }

  #choose(choices: Bounds[], seat: number): Bounds {
    const assured = Math.max(...choices.map(({ low }) => low[seat] as number));
    const candidates = choices.filter(({ high }) => (high[seat] as number) >= assured);
    const lengths = candidates.map(({ length }) => length);
    const isLost = !this.payoffs.isScore && assured === 0;
    const length = 1 + (isLost ? Math.max(...lengths) : Math.min(...lengths));
    const [first] = candidates as [Bounds];
    if (candidates.length === 1) return { ...first, length };
    const low = first.low.map((_, each) => Math.min(...candidates.map((one) => one.low[each] as number)));
    const high = first.high.map((_, each) => Math.max(...candidates.map((one) => one.high[each] as number)));
    low[seat] = assured;
    return { low, high, length };
  }

  /** Settles the nearest to an end first, so that wins are short. Play that nobody can bring to a win is a draw. */
  *#settleCycles(frames: Frame[]): Steps {
    const parents = new Map<Entry, Frame[]>();
    for (const frame of frames) {
      for (const { entry } of frame.children) {
        if (!parents.get(entry)?.push(frame)) parents.set(entry, [frame]);
      }
    }
    const lengthOf = ({ bounds }: Entry) => Math.min(bounds?.length ?? 0, Number.MAX_SAFE_INTEGER);
    const queue = [...parents.keys()].filter(({ bounds }) => bounds);
    queue.sort((one, other) => lengthOf(one) - lengthOf(other));
    for (const settled of queue) {
      for (const frame of parents.get(settled) ?? []) {
        if (frame.entry.bounds) continue;
        this.#settle(frame);
        if (frame.entry.bounds) queue.push(frame.entry);
      }
      yield;
    }
    const draw = Array.from({ length: this.payoffs.seats }, () => 0.5);
    for (const { entry } of frames.filter(({ entry }) => !entry.bounds)) {
      if (this.payoffs.isWinOrLose) entry.bounds = { low: draw, high: draw, length: Infinity };
      else this.obstacle = 'cycles';
    }
  }
}
