import { expose, type Remote, wrap } from 'comlink';
import { BudgetError, IllegalMoveError, InputError, messageOf } from '../core/errors.ts';
import { side } from './load.ts';
import type { WorkerEntry } from './side.ts';

/** A worker that offers the functions of `Api`. */
export interface Thread<Api> {
  /** Makes calls to the worker. Rejects if it crashes or is stopped before they finish. */
  call<Value>(use: (api: Remote<Api>) => Promise<Value>): Promise<Value>;
  /** Hears what the worker passes to `notifyParent`, in order with its answers. */
  listen(listener: (notice: unknown) => void): void;
  /** False once it has crashed or been stopped. */
  readonly isAlive: boolean;
  /** Ends the worker at once, even in the middle of a search. */
  stop(): void;
}

const ERROR_KINDS = new Map<string, new (message: string) => Error>([
  ['InputError', InputError],
  ['IllegalMoveError', IllegalMoveError],
  ['BudgetError', BudgetError],
]);

/** An error keeps only its name and message on its way between threads. */
function revive(error: unknown): unknown {
  const Kind = error instanceof Error ? ERROR_KINDS.get(error.name) : undefined;
  return Kind ? new Kind(messageOf(error)) : error;
}

export function startThread<Api>(entry: WorkerEntry): Thread<Api> {
  const worker = side.startWorker(entry);
  const api = wrap<Api>(worker.endpoint);
  const pending = new Set<(error: unknown) => void>();
  let death: Error | undefined;

  function die(error: Error): void {
    death ??= error;
    worker.stop();
    for (const reject of pending) reject(death);
    pending.clear();
  }

  worker.crashed.catch((error: unknown) => die(new Error(`A worker crashed. ${messageOf(error)}`)));
  worker.setBusy(false);

  return {
    call: (use) =>
      new Promise((resolve, reject) => {
        if (death) throw death;
        const answer = use(api);
        pending.add(reject);
        worker.setBusy(true);
        answer
          .finally(() => {
            pending.delete(reject);
            worker.setBusy(pending.size > 0);
          })
          .then(resolve, (error: unknown) => reject(revive(error)));
      }),
    listen(listener) {
      worker.endpoint.addEventListener('message', (event) => {
        const { data } = event as MessageEvent<{ notice?: unknown }>;
        if (data.notice !== undefined) listener(data.notice);
      });
      // Adding a listener makes Node wait for the worker again.
      worker.setBusy(pending.size > 0);
    },
    get isAlive() {
      return death === undefined;
    },
    stop: () => die(new Error('The worker was stopped.')),
  };
}

/** The last line of a `NAME.worker.ts`: offers its functions to whoever started it. */
export function serveThread(api: object): void {
  expose(api, side.parentEndpoint());
}

/** Tells the parent something, such as progress, from the middle of a call. */
export function notifyParent(notice: unknown): void {
  side.parentEndpoint().postMessage({ notice });
}
