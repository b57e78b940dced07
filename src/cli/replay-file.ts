import { appendFileSync, createReadStream } from 'node:fs';
import { appendFile, mkdir, mkdtemp, rm, truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { ReplayKeeper } from '../arena/arena.ts';
import { REPLAY_LIMIT_MB, type Replay } from '../arena/replay.ts';
import type { Replays } from '../arena/report.ts';

/** A whole line, with its game's number, and with no character that means anything in a page. */
const LINE = /^\{"number":(\d+),[\w"[\]:,.+/=-]*\}$/;

/** A run's replays, a line each. They wait on disk for the report, so that they cost no memory and outlive a pause. */
export class ReplayFile implements ReplayKeeper, Replays {
  count = 0;
  isFull = false;
  readonly #limit: number;
  #path = '';
  #scratch: string | undefined;
  #size = 0;
  #lastNumber = 0;

  constructor(limit = REPLAY_LIMIT_MB * 1e6) {
    this.#limit = limit;
  }

  /** Keeps what the file has of the games that the checkpoint counts. Later ones will be played again. */
  async open(path: string, gamesPlayed: number): Promise<void> {
    this.#path = path;
    try {
      await mkdir(dirname(path), { recursive: true });
      await appendFile(path, '');
    } catch {
      // A data folder that cannot be written is no reason to go without a report.
      this.#scratch = await mkdtemp(join(tmpdir(), 'parlour-'));
      this.#path = join(this.#scratch, 'replays');
      await appendFile(this.#path, '');
    }
    for await (const line of this.readLines()) {
      const number = Number(LINE.exec(line)?.[1]);
      if (!(number > this.#lastNumber && number <= gamesPlayed) || !this.#admit(line, number)) break;
    }
    await truncate(this.#path, this.#size);
  }

  add(replay: Replay, number: number): void {
    const line = JSON.stringify({ number, ...replay });
    if (this.#admit(line, number)) appendFileSync(this.#path, `${line}\n`);
  }

  async *readLines(): AsyncGenerator<string> {
    const input = createReadStream(this.#path);
    try {
      yield* createInterface({ input });
    } finally {
      input.destroy();
    }
  }

  remove(): Promise<void> {
    return rm(this.#scratch ?? this.#path, { force: true, recursive: true });
  }

  #admit(line: string, number: number): boolean {
    this.isFull ||= this.#size + line.length + 1 > this.#limit;
    if (this.isFull) return false;
    this.#size += line.length + 1;
    this.#lastNumber = number;
    this.count++;
    return true;
  }
}
