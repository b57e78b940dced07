// Several threads on one probe. All search the same tree and share the table, and each leaves for last
// the moves that another is busy with. Whoever finishes stops the rest, and the answer is in the table.
import { countThreads } from '../../../platform/load.ts';
import { startThread, type Thread } from '../../../platform/thread.ts';
import type { Bitboard } from './bitboard.ts';
import type { Assistant } from './c4-helper.worker.ts';
import { type Engine, MAX_THREADS } from './load-kernel.ts';
import { Noticeboard } from './noticeboard.ts';

/** A small search is over before a thread could start, or even wake. */
const NODES_BEFORE_STARTING = 30_000;
const NODES_BEFORE_WAKING = 1000;

/** A run of probes during which the assistants stay at hand. */
export interface Shift extends Pick<Engine, 'probe' | 'nodes'> {
  end(): void;
}

export class Team {
  readonly engine: Engine;
  readonly #noticeboard: Noticeboard;
  readonly #assistants: Thread<Assistant>[] = [];
  #assistedNodes = 0;
  /** Jobs and shifts are numbered from one sequence. */
  #serial = 0;

  constructor(engine: Engine) {
    this.engine = engine;
    this.#noticeboard = new Noticeboard(engine);
  }

  startShift(threads: number): Shift {
    const { engine } = this;
    const firstNode = engine.nodes;
    const countNodes = () => engine.nodes + this.#assistedNodes;
    let isCalled = false;
    return {
      probe: (bits, target, maxNodes) => {
        if (isCalled) return this.#share(bits, target, maxNodes);
        const soloNodes = this.#assistants.length > 0 ? NODES_BEFORE_WAKING : NODES_BEFORE_STARTING;
        const answer = engine.probe(bits, target, Math.min(maxNodes, soloNodes));
        isCalled = engine.nodes - firstNode >= soloNodes;
        if (isCalled) this.#call(Math.min(threads, countThreads(), MAX_THREADS));
        return answer;
      },
      get nodes() {
        return countNodes();
      },
      end: () => this.#noticeboard.setShift(++this.#serial),
    };
  }

  #call(threads: number): void {
    const shift = ++this.#serial;
    this.#noticeboard.setShift(shift);
    for (let thread = 1; thread < threads; thread++) {
      const assistant =
        this.#assistants[thread] ?? startThread({ beside: import.meta.url, name: 'c4-helper' });
      this.#assistants[thread] = assistant;
      // This thread searches the whole tree too, so an assistant that fails costs only time.
      assistant.call((api) => api.work(this.engine.memory, thread, shift)).catch(() => {});
    }
  }

  #share(bits: Bitboard, target: number, maxNodes: number): number | undefined {
    const job = ++this.#serial;
    this.#noticeboard.post(job, bits, target);
    this.engine.kernel.setJob(job);
    const answer = this.engine.probe(bits, target, maxNodes);
    this.engine.kernel.setJob(0);
    this.#noticeboard.finish(job);
    this.#assistedNodes += this.#noticeboard.collectNodes();
    return answer ?? this.engine.probe(bits, target, 0);
  }
}
