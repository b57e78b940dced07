// A strategy's tree is built as separate jobs, which threads take from a shared list. Usually a job is one
// answer to the opening. When the optimal opening is itself to be found, a job is one opening.
import type { Rules } from '../rules/board.ts';
import { Candidates } from './candidates.ts';
import { listOpenings } from './climb.ts';
import { type ExactStrategy, NO_CEILING, prepareStrategy } from './exact.ts';
import type { Kernel, Packed, SetRef } from './load-kernel.ts';

export interface TreeOrder {
  rules: Rules;
  strategy: ExactStrategy;
  first: Packed | undefined;
}

/** A node of the tree, in a list that has each node before its children. */
export const NODE = { depth: 0, answer: 1, guess: 2, count: 3, wins: 4, length: 5 };

export interface Branch {
  job: number;
  nodes: number[];
}

/** The threads' common state: the next job, the best opening's rank, and each job's progress. */
const NEXT_JOB = 0;
const BEST_RANK = 1;
const JOB_SHARES = 2;
const MAX_JOBS = 64;
const WHOLE = 2 ** 30;
/** A set this small is guessed in order by every strategy. */
const TRIVIAL = 2;

export function createJobState(isShared: boolean): Int32Array {
  const bytes = (JOB_SHARES + MAX_JOBS) * Int32Array.BYTES_PER_ELEMENT;
  const jobState = new Int32Array(isShared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
  jobState[BEST_RANK] = NO_CEILING * MAX_JOBS;
  return jobState;
}

export const shareDone = (jobState: Int32Array): number =>
  jobState.subarray(JOB_SHARES).reduce((sum, share) => sum + share, 0) / WHOLE;

export const bestJob = (jobState: Int32Array): number => Atomics.load(jobState, BEST_RANK) % MAX_JOBS;

/** Ranks order openings by their totals, and then by their jobs. */
function offerRank(jobState: Int32Array, rank: number): void {
  for (let seen = Atomics.load(jobState, BEST_RANK); rank < seen; seen = Atomics.load(jobState, BEST_RANK)) {
    Atomics.compareExchange(jobState, BEST_RANK, seen, rank);
  }
}

export class TreeBuilder {
  readonly #candidates: Candidates;
  readonly #kernel: Kernel;
  readonly #root: SetRef;
  readonly #choose: (set: SetRef) => Packed;
  readonly #jobState: Int32Array;
  readonly #onTick: () => void;
  readonly #isOptimal: boolean;
  #nodes: number[] = [];
  #found = 0;

  constructor(kernel: Kernel, { rules, strategy }: TreeOrder, jobState: Int32Array, onTick = () => {}) {
    this.#candidates = new Candidates(kernel, rules, []);
    this.#kernel = kernel;
    this.#root = this.#candidates.gather();
    this.#choose = prepareStrategy(this.#candidates, strategy);
    this.#isOptimal = strategy === 'optimal';
    this.#jobState = jobState;
    this.#onTick = onTick;
    kernel.onTick = onTick;
  }

  chooseOpening(): Packed {
    return this.#choose(this.#root);
  }

  /** Does jobs until none is left. Says whether this thread did them all. */
  build(first: Packed | undefined): { branches: Branch[]; isWhole: boolean } {
    const jobs = first === undefined ? this.#openingJobs() : this.#answerJobs(first);
    const branches: Branch[] = [];
    for (;;) {
      const job = Atomics.add(this.#jobState, NEXT_JOB, 1);
      const run = jobs[job];
      if (!run) return { branches, isWhole: branches.length === jobs.length };
      this.#nodes = [];
      this.#found = 0;
      run((share) => Atomics.store(this.#jobState, JOB_SHARES + job, share * WHOLE));
      branches.push({ job, nodes: this.#nodes });
    }
  }

  #answerJobs(first: Packed) {
    const kernel = this.#kernel;
    const parts: SetRef[] = [];
    // The largest go first, so that the threads finish together.
    for (let part = kernel.split(this.#root, first); part; part = kernel.nextOf(part)) parts.unshift(part);
    kernel.narrowSymmetries(first);
    return parts.map((part) => (note: (share: number) => void) => {
      const count = kernel.countOf(part);
      let planned = 0;
      kernel.onTick = (done) => {
        // Choosing the first guess is all of an optimal search, and a small part of any other.
        if (this.#nodes.length === 0 && this.#isOptimal) planned = done * count;
        note(Math.max(planned, this.#found) / this.#candidates.count);
        this.#onTick();
      };
      this.#visit(part, 2);
      note(count / this.#candidates.count);
    });
  }

  #openingJobs() {
    const kernel = this.#kernel;
    const spread = (guess: Packed) =>
      this.#candidates.groupsIn(this.#root, guess).reduce((sum, size) => sum + size * size, 0);
    const openings = listOpenings(this.#candidates.rules).sort((a, b) => spread(a) - spread(b));
    return openings.map((guess, job) => (note: (share: number) => void) => {
      // Each opening is about half the work of the one before, which has lowered its ceiling.
      const weight = 2 ** -Math.min(job + 1, openings.length - 1);
      kernel.onTick = (done) => {
        if (this.#nodes.length === 0) note(done * weight);
        this.#onTick();
      };
      const ceiling = Math.floor((Atomics.load(this.#jobState, BEST_RANK) - job - 1) / MAX_JOBS);
      const total = kernel.findTotalAfter(this.#root, guess, ceiling);
      note(weight);
      if (total > ceiling) return;
      offerRank(this.#jobState, total * MAX_JOBS + job);
      this.#play(this.#root, guess, 1);
    });
  }

  #visit(set: SetRef, depth: number): void {
    const kernel = this.#kernel;
    const count = kernel.countOf(set);
    if (count === 1) {
      this.#nodes.push(depth, kernel.answerOf(set), kernel.firstCodeOf(set), 1, 1);
      this.#found++;
      return;
    }
    const top = kernel.mark();
    kernel.spread(set);
    this.#play(set, count <= TRIVIAL ? kernel.firstCodeOf(set) : this.#choose(set), depth);
    kernel.release(top);
  }

  #play(set: SetRef, guess: Packed, depth: number): void {
    const kernel = this.#kernel;
    const parts = kernel.split(set, guess);
    const wins = kernel.countWins();
    this.#nodes.push(depth, kernel.answerOf(set), guess, kernel.countOf(set), wins);
    this.#found += wins;
    const history = kernel.saveHistory();
    kernel.narrowSymmetries(guess);
    for (let part = parts; part; part = kernel.nextOf(part)) this.#visit(part, depth + 1);
    kernel.restoreHistory(history);
  }
}
