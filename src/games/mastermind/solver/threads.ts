import type { Budget } from '../../../core/budget.ts';
import { countThreads } from '../../../platform/load.ts';
import { startThread, type Thread } from '../../../platform/thread.ts';
import type { HelperApi } from './mastermind.worker.ts';

/** Each has a kernel's memory of its own, and there are seldom more jobs than this. */
const MAX_THREADS = 8;

export type Helper = Thread<HelperApi>;

/** The threads that a budget allows beside this one. The caller stops them. */
export function startHelpers({ threads = 1 }: Budget<never>): Helper[] {
  const length = threads > 1 ? Math.min(threads, countThreads(), MAX_THREADS) - 1 : 0;
  return Array.from({ length }, () =>
    startThread<HelperApi>({ beside: import.meta.url, name: 'mastermind' }),
  );
}
