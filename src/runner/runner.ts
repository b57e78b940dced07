import type { AdviceBudget, Analysis } from '../core/advisor.ts';
import type { Budget } from '../core/budget.ts';
import type { Definition } from '../core/definition.ts';
import type { Level, Puzzle } from '../core/puzzle.ts';
import type { GameRecord } from '../core/record.ts';
import type { View } from '../core/view.ts';
import type { Review, ReviewBudget } from '../review/review.ts';
import { JobQueue } from './job-queue.ts';

export interface RemoteBot {
  name: string;
  chooseMove(view: View, budget?: Budget<never>): Promise<string>;
}

export interface RemoteAdvisor<Detail = unknown> {
  analyse(view: View, budget?: AdviceBudget<string, Detail>): Promise<Analysis<string, Detail>>;
}

type TasksOf<Game> = Game extends { loadSolver(): Promise<{ solver: { tasks: infer Tasks } }> }
  ? Tasks
  : never;
type InputOf<Task> = Task extends (input: infer Input, budget: never) => unknown ? Input : never;
type BudgetOf<Task> = Task extends (input: never, budget: infer Limits) => unknown ? Limits & Budget : never;
type ResultOf<Task> = Task extends (input: never, budget: never) => Promise<infer Result> ? Result : never;

/**
 * Thinks off the thread that draws or serves: one worker, one job at a time. An idle runner does not keep
 * a process alive. `source` is a built-in game's id or a module's path.
 */
export class Runner {
  readonly #queue = new JobQueue();
  #lastKey = 0;

  /** Make one for each seat of each match. */
  createBot(source: string, name: string): RemoteBot {
    const key = ++this.#lastKey;
    return {
      name,
      chooseMove: (view, budget) => this.#queue.run('chooseMove', { source, key, view, name }, budget),
    };
  }

  /** Make one for each match. */
  createAdvisor<Detail = unknown>(source: string): RemoteAdvisor<Detail> {
    const key = ++this.#lastKey;
    return {
      analyse: (view, budget) =>
        this.#queue.run('analyse', { source, key, view, consider: budget?.consider }, budget) as Promise<
          Analysis<string, Detail>
        >,
    };
  }

  runTask<Game extends Definition, Name extends keyof TasksOf<Game> & string>(
    { id: source }: Game,
    name: Name,
    input: InputOf<TasksOf<Game>[Name]>,
    budget?: BudgetOf<TasksOf<Game>[Name]>,
  ): Promise<ResultOf<TasksOf<Game>[Name]>> {
    return this.#queue.run('runTask', { source, name, input }, budget) as Promise<
      ResultOf<TasksOf<Game>[Name]>
    >;
  }

  review(source: string, record: GameRecord, budget?: ReviewBudget): Promise<Review> {
    return this.#queue.run('review', { source, record, from: budget?.from }, budget);
  }

  /** The same seed and level give the same puzzle on every machine. Null for a game that has none. */
  createPuzzle(source: string, seed: string, level: Level, budget?: Budget<never>): Promise<Puzzle | null> {
    return this.#queue.run('createPuzzle', { source, seed, level }, budget);
  }

  /** Settles resolved options that need the solver, such as "a winnable deal". */
  prepare(source: string, options: object, seed: string, budget?: Budget<never>): Promise<object> {
    return this.#queue.run('prepare', { source, options, seed }, budget);
  }

  /** Rejects all unfinished work and ends the worker. Later work starts a new one. */
  stop(): void {
    this.#queue.stop();
  }
}

/** The one worker that the library's functions, or a page's screens, share, so that kernels and weights load once. */
export const sharedRunner = new Runner();

export const runTask: Runner['runTask'] = sharedRunner.runTask.bind(sharedRunner);
