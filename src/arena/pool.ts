import { startThread, workInBatches } from '../platform/thread.ts';
import type { ArenaApi } from './arena.worker.ts';
import { countRounds, type Plan } from './plan.ts';

const BATCHES = { maxSize: 64, maxLead: 32 };
const YOUNG_HEAP_MB = 12;

export interface PoolSettings {
  threads: number;
  keepsRecords: boolean;
  signal?: AbortSignal;
}

/**
 * Plays the rounds from `first` on, on several threads, and yields them in order. So whoever counts them
 * sees the same sequence on any number of threads. It ends early, without an error, on an abort.
 */
export async function* playRounds(
  plan: Plan,
  first: number,
  { threads, keepsRecords, signal }: PoolSettings,
) {
  const end = countRounds(plan);
  const workers = Array.from({ length: Math.min(threads, end - first) }, () =>
    startThread<ArenaApi>({ beside: import.meta.url, name: 'arena', youngHeapMb: YOUNG_HEAP_MB }),
  );
  const stop = () => {
    for (const worker of workers) worker.stop();
  };
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    await Promise.all(workers.map((worker) => worker.call((api) => api.open(plan, keepsRecords))));
    const batches = workInBatches(
      workers,
      (worker, start, count) => worker.call((api) => api.play(start, count)),
      { first, end, ...BATCHES },
    );
    for await (const rounds of batches) {
      for (const round of rounds) {
        signal?.throwIfAborted();
        yield round;
      }
    }
    await Promise.all(workers.map((worker) => worker.call((api) => api.close())));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}
