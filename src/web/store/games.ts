import { InputError } from '../../core/errors.ts';
import type { GameRecord } from '../../core/record.ts';
import { type Database, withDatabase } from './database.ts';
import { EntryStore } from './entry-store.ts';
import { continues, fingerprint, type SavedGame } from './saved-game.ts';

/** The ids of finished games that came from elsewhere, and that the player has deleted. */
export const deletedGames = new EntryStore<true>('deleted');

export async function readGames(database: Database, game?: string): Promise<SavedGame[]> {
  const games = await database.getAllFromIndex('games', 'game', game);
  if (games.every(({ outcomes }) => outcomes)) return games;
  return (await import('./upgrade.ts')).upgradeGames(database, games);
}

/** The latest first. */
export async function listGames(game?: string): Promise<SavedGame[]> {
  const games = await withDatabase((database) => readGames(database, game));
  return games?.sort((one, other) => other.updatedAt - one.updatedAt) ?? [];
}

export async function loadRecord(id: string): Promise<GameRecord> {
  const record = await withDatabase((database) => database.get('records', id));
  if (record === undefined) throw new InputError('That game is not saved in this browser.');
  return (await import('../../core/record-text.ts')).checkRecord(record);
}

/**
 * Saves a game over the revision that `saved` names. If another tab has since taken it a different
 * way, neither may be lost, so this one is saved under a new id. Help that the other noted is kept. Returns what was stored.
 */
export async function writeGame(
  database: Database,
  saved: SavedGame,
  record: GameRecord,
): Promise<SavedGame> {
  const transaction = database.transaction(['games', 'records'], 'readwrite');
  const [games, records] = [transaction.objectStore('games'), transaction.objectStore('records')];
  const write = async () => {
    const stored = await games.get(saved.id);
    const isOvertaken = stored !== undefined && stored.revision !== saved.revision;
    const theirs = isOvertaken ? await records.get(saved.id) : undefined;
    const isForked =
      theirs !== undefined && !(continues(record, theirs) && (record.result || !theirs.result));
    const id = isForked ? fingerprint([saved.id, saved.updatedAt, record.moves]) : saved.id;
    const next = { ...saved, id, revision: Math.max(saved.revision, stored?.revision ?? 0) + 1 };
    await records.put(
      theirs?.assisted ? { ...record, assisted: { ...record.assisted, ...theirs.assisted } } : record,
      id,
    );
    await games.put(next);
    return next;
  };
  const [next] = await Promise.all([write(), transaction.done]);
  return next;
}

/** Undefined if storage failed, which the player has then been told. */
export function saveGame(saved: SavedGame, record: GameRecord): Promise<SavedGame | undefined> {
  return withDatabase((database) => writeGame(database, saved, record));
}

/** Leaves the game alone if another tab has saved it since. */
export async function deleteGame({ id, revision }: Pick<SavedGame, 'id' | 'revision'>): Promise<void> {
  await withDatabase(async (database) => {
    const transaction = database.transaction(['games', 'records'], 'readwrite');
    const [games, records] = [transaction.objectStore('games'), transaction.objectStore('records')];
    if ((await games.get(id))?.revision !== revision) return;
    await Promise.all([games.delete(id), records.delete(id), transaction.done]);
  });
}
