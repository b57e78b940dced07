import type { Budget } from '../core/budget.ts';
import type { Definition } from '../core/definition.ts';
import { type RemoteAdvisor, type RemoteBot, Runner, remoteTask, type TasksOf } from './runner.ts';

const WORKERS = 4;
const IDLE_MS = 60_000;

interface Place {
  runner: Runner;
  jobs: number;
  /** The games whose kernels its worker has loaded. */
  sources: Set<string>;
  hasThinkers: boolean;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/**
 * A few runners, so that a quick job need not wait for a slow one. Each starts its worker only when the others are
 * busy, and ends it after a time with nothing to do.
 */
export class Pool {
  readonly #places: Place[];
  readonly #idleMs: number;
  /** Jobs that wait for a free worker, oldest first. */
  readonly #waiting = new Set<() => void>();

  constructor(workers = WORKERS, idleMs = IDLE_MS) {
    this.#places = Array.from({ length: workers }, () => ({
      runner: new Runner(),
      jobs: 0,
      sources: new Set(),
      hasThinkers: false,
    }));
    this.#idleMs = idleMs;
  }

  createBot(source: string, name: string): RemoteBot {
    const ask = this.#keep(source, (runner) => runner.createBot(source, name));
    return { chooseMove: (view, budget) => ask((bot) => bot.chooseMove(view, budget), budget) };
  }

  createAdvisor(source: string): RemoteAdvisor {
    const ask = this.#keep(source, (runner) => runner.createAdvisor(source));
    return { analyse: (view, budget) => ask((advisor) => advisor.analyse(view, budget), budget) };
  }

  run: Runner['run'] = (name, input, budget) =>
    this.#whenFree(input.source, false, budget, (place) =>
      this.#occupy(place, input.source, () => place.runner.run(name, input, budget)),
    );

  /** A bot or an advisor stays with the worker that first asked it, where it remembers its plan. */
  #keep<Thinker>(source: string, create: (runner: Runner) => Thinker) {
    let home: { place: Place; thinker: Thinker } | undefined;
    return <Answer>(question: (thinker: Thinker) => Promise<Answer>, budget?: Pick<Budget, 'signal'>) => {
      const askAt = (free: Place) => {
        home ??= { place: free, thinker: create(free.runner) };
        const { place, thinker } = home;
        place.hasThinkers = true;
        return this.#occupy(place, source, () => question(thinker));
      };
      return home ? askAt(home.place) : this.#whenFree(source, true, budget, askAt);
    };
  }

  /** Solvers keep away from thinkers, who could not move aside for them. After that, a loaded kernel counts. */
  #findFree(source: string, isThinker: boolean): Place | undefined {
    const merit = ({ hasThinkers, sources }: Place) =>
      (hasThinkers === isThinker ? 2 : 0) + (sources.has(source) ? 1 : 0);
    return this.#places.filter(({ jobs }) => jobs === 0).sort((one, other) => merit(other) - merit(one))[0];
  }

  #whenFree<Answer>(
    source: string,
    isThinker: boolean,
    { signal }: Pick<Budget, 'signal'> = {},
    start: (place: Place) => Promise<Answer>,
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = () => {
        this.#waiting.delete(tryToStart);
        reject(signal?.reason);
      };
      const tryToStart = () => {
        const place = this.#findFree(source, isThinker);
        if (!place) return;
        this.#waiting.delete(tryToStart);
        signal?.removeEventListener('abort', giveUp);
        resolve(start(place));
      };
      signal?.addEventListener('abort', giveUp);
      this.#waiting.add(tryToStart);
      tryToStart();
    });
  }

  async #occupy<Answer>(place: Place, source: string, job: () => Promise<Answer>): Promise<Answer> {
    clearTimeout(place.idleTimer);
    place.jobs++;
    place.sources.add(source);
    try {
      return await job();
    } finally {
      if (--place.jobs === 0) this.#release(place);
    }
  }

  #release(place: Place): void {
    place.idleTimer = setTimeout(() => {
      place.runner.stop();
      place.sources.clear();
      place.hasThinkers = false;
    }, this.#idleMs);
    // In a browser a timer is a number.
    place.idleTimer.unref?.();
    for (const tryToStart of this.#waiting) {
      if (place.jobs > 0) break;
      tryToStart();
    }
  }
}

/** The workers that the library's functions share. */
export const libraryPool = new Pool();

/** One of a solver's tasks, as a function that runs it in the library's pool. */
export const libraryTask = <Game extends Definition, Name extends keyof TasksOf<Game> & string>(
  game: Game,
  name: Name,
) => remoteTask(game, name, libraryPool);
