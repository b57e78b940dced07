// An import adds and never takes away.

import * as z from 'zod/mini';
import { findDefinition } from '../../catalog/catalog.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import type { GameRecord } from '../../core/record.ts';
import { checkRecord } from '../../core/record-text.ts';
import { HUMAN } from '../../session/players.ts';
import { resumeSession } from '../../session/start.ts';
import { DAYS_SHELF, days, isEntry, mergeEntries } from '../daily/days.ts';
import { loadNamedGame } from '../games/definitions.ts';
import { type BackedUpGame, parseBackup, summarySchema } from './backup.ts';
import { type Database, type Entry, explainStorageError, openDatabase } from './database.ts';
import { loadRecord, saveGame, writeGame } from './games.ts';
import { askToKeepStorage } from './persistence.ts';
import type { SavedGame } from './saved-game.ts';
import { continues, fingerprint, summarise, summariseRecord } from './saved-game.ts';

const FRIEND = 'a friend';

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

async function readGame(given: BackedUpGame): Promise<{ record: GameRecord; summary: SavedGame }> {
  const { game } = checkRecord(given?.record);
  const { data: known } = summarySchema.safeParse(given.summary);
  if (known && !findDefinition(game))
    return { record: given.record, summary: { ...summariseRecord(given.record), caption: '', ...known } };
  const definition = await loadNamedGame(game);
  const session = await resumeSession(definition, given.record);
  // The file has shown whatever secret an unfinished game holds.
  const { assisted } = session.discloseRecord();
  const record = {
    ...given.record,
    game: definition.id,
    options: session.match.options,
    ...(assisted && { assisted }),
  };
  return { record, summary: summarise(session) };
}

/** Returns the game's id, unless it was here already. Two games that have parted ways are both kept. */
async function importGame(database: Database, given: BackedUpGame): Promise<string | undefined> {
  const { record, summary } = await readGame(given);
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
  const session = await resumeSession(await loadNamedGame(saved.game), theirs);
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
  if (report.added.length > 0) askToKeepStorage();
  return report;
}
