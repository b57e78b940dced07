// Lists what a game's chance can do, by running its rules once for each way that the draws can fall.
import { createRandom, type Random } from '../core/random.ts';

/** Enough for a shuffle of seven cards. */
const MAX_SCRIPTS = 5040;
const SAMPLES = 4000;
/** Samples that are spread over more outcomes than this say too little about each. */
const MAX_SAMPLED_OUTCOMES = 200;

export interface Outcome {
  /** The position's JSON. */
  key: string;
  position: unknown;
  probability: number;
}

/** Counts through every sequence of draws, as an odometer does. */
class ScriptedRandom implements Random {
  /** The sequences of draws that are as likely as this one. Infinite once a fraction has been drawn. */
  ways = 1;
  readonly #script: { draw: number; below: number }[] = [];
  #place = 0;
  /** Once there are too many ways, the draws must still vary, or rules that draw until they are content never end. */
  #spare: Random | undefined;

  int(below: number): number {
    this.ways *= below;
    if (this.ways > MAX_SCRIPTS) return this.#unscripted().int(below);
    this.#script[this.#place] ??= { draw: 0, below };
    return this.#script[this.#place++]?.draw ?? 0;
  }

  float(): number {
    this.ways = Infinity;
    return this.#unscripted().float();
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(items.length)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.int(left.length), 1));
  }

  /** Moves on to the next sequence, if there is one. */
  advance(): boolean {
    [this.ways, this.#place] = [1, 0];
    for (let last = this.#script.at(-1); last; last = this.#script.at(-1)) {
      if (++last.draw < last.below) return true;
      this.#script.pop();
    }
    return false;
  }

  #unscripted(): Random {
    this.#spare ??= createRandom('');
    return this.#spare;
  }
}

function add(outcomes: Map<string, Outcome>, position: unknown, probability: number): void {
  const key = JSON.stringify(position);
  outcomes.set(key, { key, position, probability: probability + (outcomes.get(key)?.probability ?? 0) });
}

function sampleOutcomes(run: (random: Random) => unknown): Outcome[] | undefined {
  const outcomes = new Map<string, Outcome>();
  const random = createRandom('');
  for (let count = 0; count < SAMPLES; count++) {
    add(outcomes, run(random), 1 / SAMPLES);
    if (outcomes.size > MAX_SAMPLED_OUTCOMES) return undefined;
  }
  return [...outcomes.values()];
}

/** Exact where the draws can be counted through, and otherwise sampled. Undefined if there are too many. */
export function listOutcomes(run: (random: Random) => unknown): Outcome[] | undefined {
  const outcomes = new Map<string, Outcome>();
  const random = new ScriptedRandom();
  do {
    const position = run(random);
    if (random.ways > MAX_SCRIPTS) return sampleOutcomes(run);
    add(outcomes, position, 1 / random.ways);
  } while (random.advance());
  return [...outcomes.values()];
}
