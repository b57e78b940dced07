import type { Bitboard } from './bitboard.ts';
import type { Kernel } from './load-kernel.ts';

// Indexes of 32-bit words. The kernel reads the first itself, and stops when it changes.
const JOB = 0;
const RUN = 1;
const TARGET = 2;
const EMPTY_COUNT = 3;
const HELPER_NODES = 4;
const WORDS = 6;
const NO_JOB = 0;

/** The corner of a shared memory where the leading thread posts the probe that all should work on. */
export class JobSlot {
  readonly #words: Int32Array;
  readonly #cells: BigUint64Array;

  constructor({ memory, exports }: Kernel) {
    this.#words = new Int32Array(memory.buffer, exports.JOB.value, WORDS);
    this.#cells = new BigUint64Array(memory.buffer, exports.JOB.value + this.#words.byteLength, 3);
  }

  post(job: number, { mine, theirs, empty, emptyCount }: Bitboard, target: number): void {
    this.#cells.set([mine, theirs, empty]);
    this.#words[TARGET] = target;
    this.#words[EMPTY_COUNT] = emptyCount;
    this.#announce(job);
  }

  /** Stops every thread that is on this job. */
  finish(job: number): void {
    Atomics.compareExchange(this.#words, JOB, job, NO_JOB);
  }

  setRun(run: number): void {
    Atomics.store(this.#words, RUN, run);
    // A number that is no job and has not been seen, so that a thread about to wait does not.
    this.#announce(-run);
  }

  /** Blocks until there is a job. Undefined once the run is over. */
  take(run: number): { job: number; bits: Bitboard; target: number } | undefined {
    for (;;) {
      const job = Atomics.load(this.#words, JOB);
      if (Atomics.load(this.#words, RUN) !== run) return undefined;
      const [mine = 0n, theirs = 0n, empty = 0n] = this.#cells;
      const bits = { mine, theirs, empty, emptyCount: Atomics.load(this.#words, EMPTY_COUNT) };
      const target = Atomics.load(this.#words, TARGET);
      // If the job has changed meanwhile, what was read may be half of each.
      if (job > NO_JOB && Atomics.load(this.#words, JOB) === job) return { job, bits, target };
      Atomics.wait(this.#words, JOB, job);
    }
  }

  addNodes(nodes: number): void {
    Atomics.add(this.#words, HELPER_NODES, nodes);
  }

  /** The nodes that the other threads have reported since the last call. */
  collectNodes(): number {
    return Atomics.exchange(this.#words, HELPER_NODES, 0);
  }

  #announce(job: number): void {
    Atomics.store(this.#words, JOB, job);
    Atomics.notify(this.#words, JOB);
  }
}
