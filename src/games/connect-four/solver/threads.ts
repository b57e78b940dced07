// Several threads on one probe. All search the same tree and share the table, and each leaves for last
// the moves that another is busy with. Whoever finishes stops the rest, and the answer is in the table.
import { countThreads } from '../../../platform/load.ts';
import { startThread, type Thread } from '../../../platform/thread.ts';
import type { Bitboard } from './bitboard.ts';
import type { HelperApi } from './c4-helper.worker.ts';
import { type Kernel, MAX_THREADS } from './load-kernel.ts';
import { JobSlot } from './noticeboard.ts';

/** A small search is over before a thread could start, or even wake. */
const NODES_BEFORE_STARTING = 30_000;
const NODES_BEFORE_WAKING = 1000;

/** A run of probes during which the helpers stay at hand. */
export interface Run extends Pick<Kernel, 'probe' | 'nodes'> {
  end(): void;
}

export class ThreadPool {
  readonly kernel: Kernel;
  readonly #slot: JobSlot;
  readonly #helpers: Thread<HelperApi>[] = [];
  #helperNodes = 0;
  /** Jobs and runs are numbered from one sequence. */
  #serial = 0;

  constructor(kernel: Kernel) {
    this.kernel = kernel;
    this.#slot = new JobSlot(kernel);
  }

  startRun(threads: number): Run {
    const { kernel } = this;
    const firstNode = kernel.nodes;
    const countNodes = () => kernel.nodes + this.#helperNodes;
    let isCalled = false;
    return {
      probe: (bits, target, maxNodes) => {
        if (isCalled) return this.#share(bits, target, maxNodes);
        const soloNodes = this.#helpers.length > 0 ? NODES_BEFORE_WAKING : NODES_BEFORE_STARTING;
        const answer = kernel.probe(bits, target, Math.min(maxNodes, soloNodes));
        isCalled = kernel.nodes - firstNode >= soloNodes;
        if (isCalled) this.#call(Math.min(threads, countThreads(), MAX_THREADS));
        return answer;
      },
      get nodes() {
        return countNodes();
      },
      end: () => this.#slot.setRun(++this.#serial),
    };
  }

  #call(threads: number): void {
    const run = ++this.#serial;
    this.#slot.setRun(run);
    for (let thread = 1; thread < threads; thread++) {
      const helper = this.#helpers[thread] ?? startThread({ beside: import.meta.url, name: 'c4-helper' });
      this.#helpers[thread] = helper;
      // This thread searches the whole tree too, so a helper that fails costs only time.
      helper.call((api) => api.work(this.kernel.memory, thread, run)).catch(() => {});
    }
  }

  #share(bits: Bitboard, target: number, maxNodes: number): number | undefined {
    const job = ++this.#serial;
    this.#slot.post(job, bits, target);
    this.kernel.exports.setJob(job);
    const answer = this.kernel.probe(bits, target, maxNodes);
    this.kernel.exports.setJob(0);
    this.#slot.finish(job);
    this.#helperNodes += this.#slot.collectNodes();
    return answer ?? this.kernel.probe(bits, target, 0);
  }
}
