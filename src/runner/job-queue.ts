import pLimit from 'p-limit';
import type { Budget } from '../core/budget.ts';
import { startThread, type Thread } from '../platform/thread.ts';
import type { Jobs } from './jobs.ts';
import type { WorkerApi } from './runner.worker.ts';

/** A kernel in mid-search hears no messages. After this long, its worker is ended and a new one is started. */
const ABORT_GRACE_MS = 200;

/** Runs jobs one at a time in a worker, which starts on first use and again after a crash. */
export class JobQueue {
  #thread: Thread<WorkerApi> | undefined;
  readonly #inTurn = pLimit(1);
  #running: Budget | undefined;
  #stopping = new AbortController();

  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    budget: Budget = {},
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const { signal } = budget;
    const stopping = this.#stopping.signal;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = () => reject(signal?.reason);
      signal?.addEventListener('abort', giveUp);
      this.#inTurn(() => {
        stopping.throwIfAborted();
        signal?.throwIfAborted();
        return this.#execute(name, input, budget) as ReturnType<Jobs[Name]>;
      })
        .then(resolve as (result: unknown) => void, reject)
        .finally(() => signal?.removeEventListener('abort', giveUp));
    });
  }

  /** Rejects every job that is running or waiting, and frees the worker's memory. */
  stop(): void {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    this.#thread?.stop();
  }

  async #execute(name: keyof Jobs, input: unknown, budget: Budget): Promise<unknown> {
    const { timeMs, threads, signal } = budget;
    const thread = this.#start();
    let grace: ReturnType<typeof setTimeout> | undefined;
    const abort = () => {
      thread.call((api) => api.abort()).catch(() => {});
      grace = setTimeout(thread.stop, ABORT_GRACE_MS);
    };
    signal?.addEventListener('abort', abort);
    this.#running = budget;
    try {
      return await thread.call((api) => api.run(name, input, { timeMs, threads }));
    } finally {
      this.#running = undefined;
      signal?.removeEventListener('abort', abort);
      clearTimeout(grace);
    }
  }

  #start(): Thread<WorkerApi> {
    if (this.#thread?.isAlive) return this.#thread;
    this.#thread = startThread<WorkerApi>({
      beside: import.meta.url,
      name: 'runner',
      inBrowser: () => new Worker(new URL('./runner.worker.ts', import.meta.url), { type: 'module' }),
    });
    this.#thread.listen((progress) => {
      if (!this.#running?.signal?.aborted) this.#running?.onProgress?.(progress);
    });
    return this.#thread;
  }
}
