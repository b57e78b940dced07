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

/** How many stretches a thread may finish while an earlier one is still being solved. */
const MAX_LEAD = 128;
/** A range that would be over before a thread had started does without. */
const ALONE_MS = 60;

/** It answers nothing once it has given up its turn. */
type Solver = (input: RangeInput) => Promise<DealSolution[] | undefined>;

/** Each thread has its own cap on memory, so that a verdict does not depend on their number. */
export async function solveRange(
  input: RangeInput,
  budget: Budget<RangeProgress> = {},
): Promise<RangeSummary> {
  const [first, last] = [readDeal(input.first), readDeal(input.last)];
  if (first > last) throw new InputError(`A range of deals runs upwards, and ${first} is above ${last}.`);
  const settings = { timeMs: budget.timeMs, ...input, ...readSettings(input) };
  // Loaded here, so that solving one deal does not pay for it.
  const { workInBatches } = await import('../../../platform/batches.ts');
  const summary: RangeSummary = { solved: 0, unsolvable: [], unknown: [] };
  let done = 0;

  async function share(solvers: Solver[]): Promise<void> {
    const work = async (solver: Solver, start: number, count: number) => {
      budget.signal?.throwIfAborted();
      return { count, solutions: await solver({ ...settings, first: start, last: start + count - 1 }) };
    };
    const stretches = workInBatches(solvers, work, { first: first + done, end: last + 1, maxLead: MAX_LEAD });
    for await (const { count, solutions } of stretches) {
      if (!solutions) return;
      done += count;
      for (const { deal, verdict } of solutions) if (verdict !== 'solved') summary[verdict].push(deal);
      summary.solved = done - summary.unsolvable.length - summary.unknown.length;
      budget.onProgress?.({ done, total: last - first + 1, solutions });
    }
  }

  const length = Math.min(budget.threads ?? 1, countThreads());
  const aloneUntil = length > 1 ? performance.now() + ALONE_MS : Number.POSITIVE_INFINITY;
  const yieldTurn = globalThis.setImmediate ?? setTimeout;
  const here: Solver = async (stretch) => {
    // An abort or a closed pipe is noticed only between turns of the event loop.
    await new Promise((resolve) => yieldTurn(resolve));
    return performance.now() < aloneUntil ? solveStretch(stretch, { signal: budget.signal }) : undefined;
  };
  await share([here]);
  if (first + done > last) return summary;
  const threads = Array.from({ length }, () =>
    startThread<{ solveStretch: Solver }>({ beside: import.meta.url, name: 'freecell-range' }),
  );
  try {
    await share(threads.map((thread) => (stretch) => thread.call((api) => api.solveStretch(stretch))));
    return summary;
  } finally {
    for (const thread of threads) thread.stop();
  }
}
