import type { Random } from '../../../core/random.ts';
import { type Clue, type Code, countCodes, fitsClue, type Rules } from '../rules/board.ts';
import {
  type Kernel,
  NO_CODE,
  type Packed,
  pack,
  type SetRef,
  unpack,
  winningAnswer,
} from './load-kernel.ts';

/** What every code that fits has in common. */
export interface Census {
  count: number;
  /** For each colour, the fewest and the most pegs that have it. */
  fewest: number[];
  most: number[];
  /** For each peg from the left, a bit for each colour that it can be. */
  places: number[];
}

/** A size and its clues, loaded into the kernel. Making one ends the life of the one before. */
export class Candidates {
  readonly kernel: Kernel;
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  #census: Census | undefined;

  constructor(kernel: Kernel, rules: Rules, clues: readonly Clue[]) {
    this.kernel = kernel;
    this.rules = rules;
    this.clues = clues;
    kernel.onTick = () => {};
    kernel.reset(rules.pegs, rules.palette.length, rules.repeats);
    for (const { guess, black, white } of clues) kernel.addClue(pack(guess, rules), black, white);
  }

  /** How many codes fit the clues. */
  get count(): number {
    return this.clues.length === 0 ? countCodes(this.rules) : this.census.count;
  }

  get census(): Census {
    const { kernel, rules } = this;
    const byColour = (address: number) => [
      ...new Uint8Array(kernel.memory.buffer, address, rules.palette.length),
    ];
    this.#census ??= {
      count: kernel.countFits(NO_CODE),
      fewest: byColour(kernel.FEWEST.value),
      most: byColour(kernel.MOST.value),
      places: [...new Uint32Array(kernel.memory.buffer, kernel.PLACES.value, rules.pegs)].reverse(),
    };
    return this.#census;
  }

  /** Every code that fits, or an even sample if they are more than `limit`. In rising order, ready to score. */
  gather(limit = Number.POSITIVE_INFINITY, random?: Random): SetRef {
    const { count, kernel } = this;
    const size = Math.min(count, limit);
    const set = kernel.createSet(size);
    kernel.sampleFits(set, size, count, random?.int(2 ** 32) ?? 0);
    this.#view(set).sort();
    kernel.spread(set);
    return set;
  }

  /** A set of these codes, ready to score. */
  collect(codes: readonly Packed[]): SetRef {
    const set = this.kernel.createSet(codes.length);
    for (const code of codes) this.kernel.addCode(set, code);
    this.kernel.spread(set);
    return set;
  }

  packedIn(set: SetRef): Packed[] {
    return [...this.#view(set)];
  }

  codesIn(set: SetRef): Code[] {
    return this.packedIn(set).map((code) => unpack(code, this.rules));
  }

  /** For each answer, how many of the set's codes give it. The win is last. */
  groupsIn(set: SetRef, guess: Packed): number[] {
    this.kernel.countGuess(set, guess);
    return this.#groups();
  }

  /** The same over every code that fits, however many there are. */
  groupsOfAll(guess: Packed): number[] {
    this.kernel.countFits(guess);
    return this.#groups();
  }

  /** Makes a guess cost the sum, over its groups, of a convex function of their sizes. */
  useCosts(costOf: (size: number) => number, largest: number, winBonus = 0): void {
    const sizes = largest + 2;
    const address = this.kernel.allocate(sizes * Float64Array.BYTES_PER_ELEMENT);
    const table = new Float64Array(this.kernel.memory.buffer, address, sizes);
    table[0] = 0;
    for (let size = 1; size < sizes; size++) table[size] = costOf(size);
    this.kernel.useCosts(address, winBonus);
  }

  /** Good only until the kernel's memory next grows. */
  #view(set: SetRef): Uint32Array {
    return new Uint32Array(this.kernel.memory.buffer, this.kernel.codesOf(set), this.kernel.countOf(set));
  }

  #groups(): number[] {
    const { memory, GROUPS } = this.kernel;
    return [...new Int32Array(memory.buffer, GROUPS.value, winningAnswer(this.rules.pegs) + 1)];
  }
}

/** Each figure is counted over every code that fits. */
export interface Outlook {
  /** Whether the guess can be the code. */
  possible: boolean;
  /** The codes left after its answer, on average and at worst. A win leaves none. */
  expected: number;
  worst: number;
  /** How many different answers it can get. */
  answers: number;
  /** The information in its answer. */
  bits: number;
  /** The places, from 0, of the clues that rule it out. */
  ignores: number[];
}

export function outlookOf(candidates: Candidates, guess: Code): Outlook {
  const groups = candidates.groupsOfAll(pack(guess, candidates.rules));
  const count = groups.reduce((sum, size) => sum + size, 0);
  const misses = groups.slice(0, -1);
  const shares = groups.filter((size) => size > 0).map((size) => size / count);
  const ignores = candidates.clues.flatMap((clue, index) => (fitsClue(guess, clue) ? [] : [index]));
  return {
    possible: ignores.length === 0,
    expected: misses.reduce((sum, size) => sum + size * size, 0) / count,
    worst: Math.max(...misses),
    answers: shares.length,
    bits: shares.reduce((sum, share) => sum + share * Math.log2(1 / share), 0),
    ignores,
  };
}
