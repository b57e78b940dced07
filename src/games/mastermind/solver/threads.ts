import type { Budget } from '../../../core/budget.ts';
import { countThreads } from '../../../platform/load.ts';
import { startThread, type Thread } from '../../../platform/thread.ts';
import { TreeBuilder, type TreeOrder } from './branches.ts';
import { type ClimbOrder, climbAlone } from './climb.ts';
import { getKernel } from './load-kernel.ts';

/** Each has a kernel's memory of its own, and there are seldom more jobs than this. */
const MAX_THREADS = 8;

/** What a helper thread offers. */
export const helperApi = {
  async build(order: TreeOrder, jobState: Int32Array) {
    return new TreeBuilder(await getKernel(), order, jobState).build(order.first).branches;
  },
  climb: async (order: ClimbOrder) => climbAlone(await getKernel(), order),
};

export type Helper = Thread<typeof helperApi>;

/** The threads that a budget allows beside this one. The caller stops them. */
export function startHelpers({ threads = 1 }: Budget<never>): Helper[] {
  const length = threads > 1 ? Math.min(threads, countThreads(), MAX_THREADS) - 1 : 0;
  return Array.from({ length }, () =>
    startThread<typeof helperApi>({ beside: import.meta.url, name: 'mastermind' }),
  );
}
