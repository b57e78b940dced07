import { type Budget, startClock } from '../../../core/budget.ts';
import { BudgetError } from '../../../core/errors.ts';

const REPORT_INTERVAL_MS = 100;

export interface Progress {
  /** From 0 to 1. */
  done: number;
  /** A rough estimate, from the pace so far. Null until there is a pace. */
  secondsLeft: number | null;
}

/** For exact searches. The result takes the share done, reports it now and then, and throws when time is up. */
export function watchSearch(budget: Budget<Progress>): (done: number) => void {
  const isTimeUp = startClock(budget);
  const start = performance.now();
  let due = start + REPORT_INTERVAL_MS;
  return (done) => {
    if (isTimeUp()) {
      throw new BudgetError(
        `The exact search did not finish in ${budget.timeMs} ms. Allow more time, or use the strategy "best".`,
      );
    }
    const now = performance.now();
    if (now < due) return;
    due = now + REPORT_INTERVAL_MS;
    budget.onProgress?.({ done, secondsLeft: done > 0 ? ((now - start) * (1 - done)) / done / 1000 : null });
  };
}
