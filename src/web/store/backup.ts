// Everything in storage as one JSON file, and the way back. An import adds and never takes away.

import * as z from 'zod/mini';
import { InputError, messageOf } from '../../core/errors.ts';
import type { GameRecord } from '../../core/record.ts';
import { checkRecord, parseRecord } from '../../core/record-text.ts';
import { checkLength, parseJson } from '../../core/text.ts';
import { loadDefinition } from '../../runner/load.ts';
import { HUMAN } from '../../session/players.ts';
import { resumeSession } from '../../session/start.ts';
import { DAYS_SHELF, days, isEntry, mergeEntries } from '../daily/days.ts';
import { readDefinition } from '../games/index.ts';
import { type Database, type Entry, explainStorageError, openDatabase } from './database.ts';
import { loadRecord, readGames, saveGame, writeGame } from './games.ts';
import type { SavedGame } from './saved-game.ts';
import { continues, fingerprint, summarise } from './saved-game.ts';

const BACKUP_FORMAT = 1;
const FRIEND = 'a friend';
/** In characters, and in bytes for a file. */
export const BACKUP_LIMIT = 100_000_000;

interface BackedUpGame {
  id?: string;
  updatedAt?: number;
  record: GameRecord;
}

interface Backup {
  backup: typeof BACKUP_FORMAT;
  games: BackedUpGame[];
  entries: Entry[];
}

/** A single record reads as a backup of one game. The games and entries are checked as they are imported. */
export function parseBackup(text: string): Backup {
  checkLength('A backup', text, BACKUP_LIMIT);
  if (text.trim() === '') throw new InputError('The file is empty.');
  const { backup, games, entries }: Partial<Backup> = Object(parseJson('The file', text));
  if (backup === undefined)
    return { backup: BACKUP_FORMAT, games: [{ record: parseRecord(text) }], entries: [] };
  if (!Number.isInteger(backup))
    throw new InputError('The file\'s "backup" must be a format number, such as 1.');
  if (backup !== BACKUP_FORMAT) {
    throw new InputError(`This backup has format ${backup}. Update Parlour to open it.`);
  }
  if (Array.isArray(games) && Array.isArray(entries)) return { backup, games, entries };
  throw new InputError('A backup must have lists named "games" and "entries".');
}

const time = z.number().check(z.refine((ms) => new Date(ms).getTime() >= 0));
const entrySchema = z.object({
  shelf: z.string(),
  key: z.string(),
  value: z.optional(z.unknown()),
  updatedAt: time,
});

interface ImportReport {
  /** False for a lone record. */
  isBackup: boolean;
  /** The ids of the games that were added or brought up to date. */
  added: string[];
  /** How many were here already. */
  known: number;
  problems: string[];
}

/** A stored game's record, for a file. If that gives away a secret, the stored game is marked as helped. */
export async function exportGame(saved: SavedGame): Promise<GameRecord> {
  const record = await loadRecord(saved.id);
  const definition = await loadDefinition(saved.game);
  if (saved.isOver || !definition.game.secrets) return record;
  const session = await resumeSession(definition, record);
  const disclosed = session.discloseRecord();
  if (disclosed.assisted?.secret === record.assisted?.secret) return record;
  await saveGame({ ...saved, outcomes: session.outcomes }, disclosed);
  return disclosed;
}

export async function exportEverything(): Promise<string> {
  const database = await openDatabase();
  // A damaged game goes out as it is.
  for (const saved of await readGames(database)) if (!saved.isOver) await exportGame(saved).catch(() => {});
  const transaction = database.transaction(['games', 'records', 'entries']);
  const games: BackedUpGame[] = [];
  for (const { id, updatedAt } of await transaction.objectStore('games').getAll()) {
    const record = await transaction.objectStore('records').get(id);
    if (record) games.push({ id, updatedAt, record });
  }
  const entries = await transaction.objectStore('entries').getAll();
  return `${JSON.stringify({ backup: BACKUP_FORMAT, games, entries } satisfies Backup)}\n`;
}

/** Returns the game's id, unless it was here already. Two games that have parted ways are both kept. */
async function importGame(database: Database, given: BackedUpGame): Promise<string | undefined> {
  const definition = await loadDefinition(readDefinition(checkRecord(given?.record).game).id);
  const session = await resumeSession(definition, given.record);
  // The file has shown whatever secret an unfinished game holds.
  const { assisted } = session.discloseRecord();
  const record = {
    ...given.record,
    game: definition.id,
    options: session.match.options,
    ...(assisted && { assisted }),
  };
  const summary = summarise(session);
  const updatedAt = z.validate(time, given.updatedAt) ? given.updatedAt : summary.updatedAt;
  for (
    let id = typeof given.id === 'string' ? given.id : summary.id;
    ;
    id = fingerprint([id, record.moves])
  ) {
    const [saved, stored] = await Promise.all([database.get('games', id), database.get('records', id)]);
    if (
      stored &&
      continues(stored, record) &&
      (stored.result || !record.result || stored.moves.length > record.moves.length)
    )
      return undefined;
    if (stored && !continues(record, stored)) continue;
    return (
      await writeGame(
        database,
        { ...summary, id, updatedAt, revision: saved?.revision ?? 0, setup: saved?.setup, link: saved?.link },
        record,
      )
    ).id;
  }
}

async function importEntry(database: Database, given: unknown): Promise<void> {
  const { data: entry } = entrySchema.safeParse(given);
  if (!entry) throw new InputError('It must have a "shelf", a "key" and an "updatedAt".');
  const stored = await database.get('entries', [entry.shelf, entry.key]);
  const { shelf, key, value } = entry;
  if (shelf === DAYS_SHELF && isEntry(stored?.value)) {
    if (isEntry(value)) await days.update(key, (here) => (here ? mergeEntries(here, value) : value));
  } else if (!stored || stored.updatedAt < entry.updatedAt) await database.put('entries', entry as Entry);
}

/** The same game as a friend's, which counts in no statistics here. */
export async function disownGame(saved: SavedGame): Promise<void> {
  const { ownSeat: _, outcomes, ...record } = await loadRecord(saved.id);
  const rename = (name: string) => (name === HUMAN ? FRIEND : name);
  const theirs = {
    ...record,
    players: saved.outcomes.slice(0, record.players?.length).map(({ player }) => rename(player)),
    outcomes: outcomes?.map((outcome) => ({ ...outcome, player: rename(outcome.player) })),
  };
  const session = await resumeSession(await loadDefinition(saved.game), theirs);
  await saveGame({ ...saved, outcomes: session.outcomes, ownSeat: undefined }, theirs);
}

/** Takes a backup or a single record. A damaged game is reported, and the others still come in. */
export async function importText(text: string): Promise<ImportReport> {
  const { games, entries } = parseBackup(text);
  const report: ImportReport = {
    isBackup: games.some((game) => game?.id !== undefined),
    added: [],
    known: 0,
    problems: [],
  };
  const complain = (place: string) => (error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    report.problems.push(`${place}: ${error.message}`);
  };
  try {
    const database = await openDatabase();
    for (const [index, game] of games.entries()) {
      await importGame(database, game).then(
        (id) => (id === undefined ? report.known++ : report.added.push(id)),
        complain(`Game ${index + 1}`),
      );
    }
    for (const [index, entry] of entries.entries()) {
      await importEntry(database, entry).catch(complain(`Entry ${index + 1}`));
    }
  } catch (error) {
    report.problems.push(error instanceof DOMException ? explainStorageError(error) : messageOf(error));
  }
  return report;
}
