import pLimit from 'p-limit';
import type { Budget } from '../../core/budget.ts';
import type { View } from '../../core/view.ts';
import { Refusal } from '../../protocol/messages.ts';
import { Runner } from '../../runner/runner.ts';

/** The jobs in one thread's queue share this much time, so a crowd weakens the bots and does not stall them. */
const ROUND_MS = 1000;
const LEAST_THINKING_MS = 20;
/** A job that ignores its budget is stopped after this long. */
const OVERRUN_MS = 20_000;
const QUEUE_LIMIT = 200;

export type ChooseMove = (view: View, signal: AbortSignal) => Promise<string>;

/** One thread and the jobs that wait for it. */
class Lane {
  readonly runner = new Runner();
  readonly #inTurn = pLimit(1);

  get waiting(): number {
    return this.#inTurn.activeCount + this.#inTurn.pendingCount;
  }

  async run<Answer>(job: (budget: Budget<never>) => Promise<Answer>, signal: AbortSignal): Promise<Answer> {
    if (this.waiting >= QUEUE_LIMIT) throw new Refusal('busy', 'The server is thinking for too many others.');
    return this.#inTurn(async () => {
      signal.throwIfAborted();
      const stop = new AbortController();
      const abort = () => stop.abort(signal.reason ?? new Error('The search overran its time.'));
      const overrun = setTimeout(abort, OVERRUN_MS);
      signal.addEventListener('abort', abort);
      try {
        return await job({
          timeMs: Math.max(LEAST_THINKING_MS, ROUND_MS / this.waiting),
          signal: stop.signal,
        });
      } finally {
        clearTimeout(overrun);
        signal.removeEventListener('abort', abort);
      }
    });
  }
}

/** A fixed number of threads for bots and the solver, so that no search runs on the event loop. */
export class RunnerPool {
  readonly #lanes: Lane[];
  readonly #closing = new AbortController();

  constructor(threads: number) {
    this.#lanes = Array.from({ length: threads }, () => new Lane());
  }

  /** A bot stays with one thread, where it remembers its plan. */
  createBot(source: string, name: string): ChooseMove {
    const lane = this.#quietest();
    const bot = lane.runner.createBot(source, name);
    return (view, signal) => lane.run((budget) => bot.chooseMove(view, budget), signal);
  }

  prepare(source: string, options: object, seed: string): Promise<object> {
    const lane = this.#quietest();
    return lane.run(
      ({ signal }) => lane.runner.run('prepare', { source, options, seed }, { signal }),
      this.#closing.signal,
    );
  }

  close(): void {
    this.#closing.abort(new Refusal('unavailable', 'The server is restarting.'));
    for (const { runner } of this.#lanes) runner.stop();
  }

  #quietest(): Lane {
    const [lane] = this.#lanes.sort((a, b) => a.waiting - b.waiting);
    // Turning the list spreads bots over threads that are equally quiet.
    this.#lanes.push(...this.#lanes.splice(0, 1));
    return lane as Lane;
  }
}
