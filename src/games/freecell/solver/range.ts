// A range of deals, cut into stretches that threads take in turn. Results come out in order as they are ready.
import type { Budget } from '../../../core/budget.ts';
import { InputError } from '../../../core/errors.ts';
import { countThreads } from '../../../platform/load.ts';
import { startThread } from '../../../platform/thread.ts';
import { type DealSolution, type RangeInput, readDeal, readSettings, solveStretch } from './solve.ts';

export interface RangeSummary {
  solved: number;
  unsolvable: number[];
  unknown: number[];
}

export interface RangeProgress {
  done: number;
  total: number;
  /** Those finished since the last report, in order. With `summary`, only the ones not solved. */
  solutions: DealSolution[];
}

/** Stretches grow or shrink to take about this long, since a deal may take microseconds or seconds. */
const STRETCH_MS = 40;
/** How many stretches may be finished while an earlier one is still being solved. */
const MOST_WAITING = 256;
/** A range that would be over before a thread had started does without. */
const ALONE_MS = 60;

type Solver = (input: RangeInput) => Promise<DealSolution[]>;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

class Range {
  readonly summary: RangeSummary = { solved: 0, unsolvable: [], unknown: [] };
  readonly #input: RangeInput;
  readonly #budget: Budget<RangeProgress>;
  /** Finished stretches, by their first deal. */
  readonly #waiting = new Map<number, { last: number; solutions: DealSolution[] }>();
  #nextToSolve: number;
  #nextToReport: number;

  constructor(input: RangeInput, budget: Budget<RangeProgress>) {
    this.#input = input;
    this.#budget = budget;
    this.#nextToSolve = input.first;
    this.#nextToReport = input.first;
  }

  get hasWork(): boolean {
    return this.#nextToSolve <= this.#input.last;
  }

  /** Gives stretches to one solver until none is left, or until a time on the clock. */
  async feed(solver: Solver, until = Number.POSITIVE_INFINITY): Promise<void> {
    for (let size = 1; this.hasWork && performance.now() < until; ) {
      this.#budget.signal?.throwIfAborted();
      if (this.#waiting.size >= MOST_WAITING) {
        await pause(STRETCH_MS);
        continue;
      }
      const first = this.#nextToSolve;
      const last = Math.min(first + size - 1, this.#input.last);
      this.#nextToSolve = last + 1;
      const began = performance.now();
      this.#waiting.set(first, { last, solutions: await solver({ ...this.#input, first, last }) });
      size = performance.now() - began < STRETCH_MS ? size * 2 : Math.ceil(size / 2);
      this.#report();
    }
  }

  #report(): void {
    const { summary } = this;
    const { first, last } = this.#input;
    for (
      let next = this.#waiting.get(this.#nextToReport);
      next;
      next = this.#waiting.get(this.#nextToReport)
    ) {
      this.#waiting.delete(this.#nextToReport);
      this.#nextToReport = next.last + 1;
      const done = this.#nextToReport - first;
      for (const { deal, verdict } of next.solutions) if (verdict !== 'solved') summary[verdict].push(deal);
      summary.solved = done - summary.unsolvable.length - summary.unknown.length;
      this.#budget.onProgress?.({ done, total: last - first + 1, solutions: next.solutions });
    }
  }
}

async function feedThreads(range: Range, count: number): Promise<void> {
  const threads = Array.from({ length: count }, () =>
    startThread<{ solveStretch: Solver }>({ beside: import.meta.url, name: 'freecell-range' }),
  );
  try {
    await Promise.all(
      threads.map((thread) => range.feed((input) => thread.call((api) => api.solveStretch(input)))),
    );
  } finally {
    for (const thread of threads) thread.stop();
  }
}

/** Each thread has its own cap on memory, so that a verdict does not depend on their number. */
export async function solveRange(
  input: RangeInput,
  budget: Budget<RangeProgress> = {},
): Promise<RangeSummary> {
  const [first, last] = [readDeal(input.first), readDeal(input.last)];
  if (first > last) throw new InputError(`A range of deals runs upwards, and ${first} is above ${last}.`);
  const range = new Range({ timeMs: budget.timeMs, ...input, ...readSettings(input), first, last }, budget);
  const threads = Math.min(budget.threads ?? 1, countThreads());
  const yieldTurn = globalThis.setImmediate ?? setTimeout;
  const here: Solver = async (stretch) => {
    // An abort or a closed pipe is noticed only between turns of the event loop.
    await new Promise((resolve) => yieldTurn(resolve));
    return solveStretch(stretch, { signal: budget.signal });
  };
  await range.feed(here, threads > 1 ? performance.now() + ALONE_MS : undefined);
  if (range.hasWork) await feedThreads(range, threads);
  return range.summary;
}
