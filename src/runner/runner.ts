import pLimit from 'p-limit';
import type { AdviceBudget, Analysis } from '../core/advice.ts';
import type { Budget } from '../core/budget.ts';
import type { Definition } from '../core/definition.ts';
import type { View } from '../core/view.ts';
import { startThread, type Thread } from '../platform/thread.ts';
import type { Jobs, WorkerApi } from './runner.worker.ts';

/** A kernel in mid-search hears no messages. After this long, its worker is ended and a new one is started. */
const ABORT_GRACE_MS = 200;

export interface RemoteBot {
  chooseMove(view: View, budget?: Budget<never>): Promise<string>;
}

export interface RemoteAdvisor<Detail = unknown> {
  analyse(view: View, budget?: AdviceBudget<string, Detail>): Promise<Analysis<string, Detail>>;
}

export type TasksOf<Game> = Game extends { loadSolver(): Promise<{ solver: { tasks: infer Tasks } }> }
  ? Tasks
  : never;
type Remote<Task> = Task extends (input: infer Input, budget: infer Limits) => infer Result
  ? (input: Input, budget?: Limits & Budget) => Result
  : never;

/**
 * Thinks off the thread that draws or serves: one worker, one job at a time. An idle runner does not keep
 * a process alive. `source` is a built-in game's id or a module's path.
 */
export class Runner {
  #thread: Thread<WorkerApi> | undefined;
  readonly #inTurn = pLimit(1);
  #running: Budget | undefined;
  #stopping = new AbortController();
  #lastKey = 0;

  /** Make one for each seat of each match. */
  createBot(source: string, name: string): RemoteBot {
    const key = ++this.#lastKey;
    return { chooseMove: (view, budget) => this.run('chooseMove', { source, key, view, name }, budget) };
  }

  /** Make one for each match. */
  createAdvisor<Detail = unknown>(source: string): RemoteAdvisor<Detail> {
    const key = ++this.#lastKey;
    return {
      analyse: (view, budget) =>
        this.run('analyse', { source, key, view, consider: budget?.consider }, budget) as Promise<
          Analysis<string, Detail>
        >,
    };
  }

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

/** The one worker that a page's screens share, so that kernels and weights load once. */
export const sharedRunner = new Runner();

/** One of a solver's tasks, as a function that runs it in a worker. */
export function remoteTask<Game extends Definition, Name extends keyof TasksOf<Game> & string>(
  { id }: Game,
  name: Name,
  runner: Pick<Runner, 'run'> = sharedRunner,
) {
  const run = (input: unknown, budget?: Budget) => runner.run('runTask', { source: id, name, input }, budget);
  return run as Remote<TasksOf<Game>[Name]>;
}
