import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CHECKPOINT_LIMIT } from '../arena/checkpoint.ts';
import type { Tournament } from '../arena/plan.ts';
import type { Standings } from '../arena/standings.ts';
import { InputError, messageOf } from '../core/errors.ts';
import { formatRecord, type GameRecord } from '../core/record.ts';
import { dataFolder, readText, writeAtomically } from './io/files.ts';
import { ReplayFile } from './replay-file.ts';

const SAVE_INTERVAL_MS = 1000;
const RUN_ID_LENGTH = 8;

export interface ArenaPaths {
  records?: string;
  html?: string;
  resume?: string;
}

async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    throw new InputError(`The folder ${path} cannot be made. ${messageOf(error)}`);
  });
}

/** What an arena run keeps on disk: its checkpoint, its records and its report. */
export class ArenaFiles {
  /** Only a report needs them. */
  readonly replays: ReplayFile | undefined;
  readonly #paths: ArenaPaths;
  readonly #tournament: Tournament;
  /** Starts each file's name, so that two runs in one folder do not overwrite each other. */
  #run = '';
  #digits = 0;
  #checkpoint = '';
  #saveDue = 0;

  constructor(paths: ArenaPaths, tournament: Tournament) {
    if ([paths.records, paths.html, paths.resume].includes('-')) {
      throw new InputError('--records, --html and --resume each need a path, not "-".');
    }
    this.#paths = paths;
    this.replays = paths.html === undefined ? undefined : new ReplayFile();
    this.#tournament = tournament;
  }

  get checkpointPath(): string {
    return this.#paths.resume ?? join(dataFolder(), 'arena', `${this.#run}.json`);
  }

  async readCheckpoint(): Promise<string | undefined> {
    const { resume } = this.#paths;
    const text = resume !== undefined && existsSync(resume) ? await readText(resume, CHECKPOINT_LIMIT) : '';
    return text.trim() === '' ? undefined : text;
  }

  async keepProgress(standings: Standings, checkpoint: string): Promise<void> {
    this.#checkpoint = checkpoint;
    if (this.#run === '') return this.#begin(standings);
    if (performance.now() < this.#saveDue) return;
    this.#saveDue = performance.now() + SAVE_INTERVAL_MS;
    // A checkpoint that nobody asked for is no reason to stop a run.
    await this.#save().catch((error: unknown) => {
      if (this.#paths.resume !== undefined) throw error;
    });
  }

  async writeRecord(record: GameRecord, number: number): Promise<void> {
    const name = `${this.#run}-${String(number).padStart(this.#digits, '0')}.json`;
    await writeAtomically(join(this.#paths.records ?? '', name), formatRecord(record));
  }

  async finish(standings: Standings): Promise<void> {
    const mayGoOn = this.#paths.resume !== undefined || !standings.finished;
    if (mayGoOn) await this.#save();
    else await rm(this.checkpointPath, { force: true }).catch(() => {});
    await this.#writeReport(standings);
    if (!mayGoOn) await this.replays?.remove();
  }

  /** A place that cannot be written is better found now than after an hour's games. */
  async #begin(standings: Standings): Promise<void> {
    const { game, seed, gamesPlanned } = standings;
    const hash = createHash('sha256').update(JSON.stringify({ ...this.#tournament, seed }));
    this.#run = `${game.replace(/[^\w-]/g, '_')}-${hash.digest('hex').slice(0, RUN_ID_LENGTH)}`;
    this.#digits = String(gamesPlanned).length;
    if (this.#paths.records !== undefined) await makeFolder(this.#paths.records);
    if (this.#paths.resume !== undefined) await this.#save();
    await this.replays?.open(`${this.checkpointPath}.replays`, standings.gamesPlayed);
    await this.#writeReport(standings);
  }

  async #save(): Promise<void> {
    if (this.#paths.resume === undefined) await makeFolder(dirname(this.checkpointPath));
    await writeAtomically(this.checkpointPath, this.#checkpoint);
  }

  async #writeReport(standings: Standings): Promise<void> {
    if (this.#paths.html === undefined || !this.replays) return;
    const { streamReport } = await import('../arena/report.ts');
    await writeAtomically(this.#paths.html, streamReport(standings, this.replays));
  }
}
