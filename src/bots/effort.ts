import { type Budget, startClock } from '../core/budget.ts';

const PAUSE_INTERVAL_MS = 100;

/** Work that can be left between any two of its steps. */
export type Steps<Result = void> = Generator<void, Result, void>;

/**
 * Takes steps until they end or time is up. It pauses now and then, since a worker hears of an abort only
 * between tasks.
 */
export async function takeSteps(steps: Steps, budget: Budget<never>, onPause?: () => void): Promise<void> {
  const isTimeUp = startClock(budget);
  let pauseDue = performance.now() + PAUSE_INTERVAL_MS;
  budget.signal?.throwIfAborted();
  while (!steps.next().done && !isTimeUp()) {
    if (performance.now() < pauseDue) continue;
    onPause?.();
    await new Promise((resolve) => setTimeout(resolve));
    pauseDue = performance.now() + PAUSE_INTERVAL_MS;
  }
}
