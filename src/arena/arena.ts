import { InputError } from '../core/errors.ts';
import { createSeed } from '../core/random.ts';
import type { GameRecord } from '../core/record.ts';
import { workInBatches } from '../platform/batches.ts';
import { countThreads } from '../platform/load.ts';
import { startThread } from '../platform/thread.ts';
import type { ArenaApi } from './arena.worker.ts';
import { formatCheckpoint, matchPlan, parseCheckpoint } from './checkpoint.ts';
import { makePlan, type Plan, type Tournament } from './plan.ts';
import type { Replay } from './replay.ts';
import { countRounds } from './schedule.ts';
import { isFinished, type Standings, standingsOf } from './standings.ts';
import { addRound, createTally } from './tally.ts';

const BATCHES = { maxSize: 64, maxLead: 32 };
const YOUNG_HEAP_MB = 12;

export interface ReplayKeeper {
  /** No more replays are made once this is true. */
  readonly isFull: boolean;
  /** Hears of each game in order. `number` counts from 1. */
  add(replay: Replay, number: number): void;
}

interface PoolSettings {
  threads: number;
  keepsRecords: boolean;
  replays?: ReplayKeeper;
  signal?: AbortSignal;
}

/**
 * Plays the rounds from `first` on, on several threads, and yields them in order. So whoever counts them
 * sees the same sequence on any number of threads. It ends early, without an error, on an abort.
 */
async function* playRounds(plan: Plan, first: number, settings: PoolSettings) {
  const { threads, keepsRecords, replays, signal } = settings;
  const end = countRounds(plan);
  // A stint goes to one thread whole, so that only that one starts its bots.
  const stint = Math.min(
    plan.stint,
    Math.ceil((end - first) / threads),
    plan.seats === 2 ? Math.ceil(plan.games / 2) : end,
  );
  const roundOf = (stints: number) => Math.min(first + stints * stint, end);
  const workers = Array.from({ length: Math.min(threads, end - first) }, () =>
    startThread<ArenaApi>({ beside: import.meta.url, name: 'arena', youngHeapMb: YOUNG_HEAP_MB }),
  );
  const stop = () => {
    for (const worker of workers) worker.stop();
  };
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    await Promise.all(workers.map((worker) => worker.call((api) => api.open(plan, keepsRecords))));
    const batches = workInBatches(
      workers,
      (worker, start, count) =>
        worker.call((api) => api.play(roundOf(start), roundOf(start + count), replays?.isFull === false)),
      { first: 0, end: Math.ceil((end - first) / stint), ...BATCHES },
    );
    for await (const rounds of batches) {
      for (const round of rounds) {
        signal?.throwIfAborted();
        yield round;
      }
    }
    await Promise.all(workers.map((worker) => worker.call((api) => api.close())));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}

const PROGRESS_INTERVAL_MS = 250;

export interface ArenaSettings extends Tournament {
  /** How many games run at once. Default: one a core. */
  threads?: number;
  /** An aborted run resolves with the standings so far. */
  signal?: AbortSignal;
  /** A checkpoint of the same contest, to go on from. */
  resume?: string;
  /** Hears of each game in order. `number` counts from 1. */
  onGame?(record: GameRecord, number: number): void | Promise<void>;
  /** Takes the games that a report will replay. */
  replays?: ReplayKeeper;
  /** Called at the start, a few times a second while games finish, and at the end. */
  onProgress?(standings: Standings, checkpoint: string): void | Promise<void>;
}

/** Runs a tournament. It isolates the faults of users' bots, but it is no sandbox. */
export async function runArena(settings: ArenaSettings): Promise<Standings> {
  const { threads = countThreads(), signal, resume, onGame, onProgress, replays, ...tournament } = settings;
  if (!(Number.isInteger(threads) && threads >= 1)) throw new InputError('The threads must be 1 or more.');
  const saved = resume === undefined ? undefined : parseCheckpoint(resume);
  const made = await makePlan(tournament, tournament.seed ?? saved?.seed ?? createSeed());
  const plan = saved ? matchPlan(saved, made, tournament.openingPlies) : made;
  const tally = saved?.tally ?? createTally(plan);
  let reportDue = 0;
  const report = async () => {
    await onProgress?.(standingsOf(plan, tally), formatCheckpoint(plan, tally));
    reportDue = performance.now() + PROGRESS_INTERVAL_MS;
  };

  await report();
  if (isFinished(plan, tally)) return standingsOf(plan, tally);
  const keepsRecords = onGame !== undefined;
  for await (const round of playRounds(plan, tally.rounds, { threads, keepsRecords, replays, signal })) {
    for (const [index, { record, replay }] of round.entries()) {
      if (replay) replays?.add(replay, tally.games + index + 1);
      if (record) await onGame?.(record, tally.games + index + 1);
    }
    addRound(tally, plan, round);
    // After the last round the pool ends by itself, once the programs have had time to leave.
    if (plan.sprt && isFinished(plan, tally)) break;
    if (performance.now() >= reportDue) await report();
  }
  await report();
  return standingsOf(plan, tally);
}
