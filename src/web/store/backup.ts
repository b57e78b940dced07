// Everything in storage as one JSON file.

import * as z from 'zod/mini';
import { findDefinition } from '../../catalog/catalog.ts';
import { InputError } from '../../core/errors.ts';
import type { GameRecord } from '../../core/record.ts';
import { outcomeSchema, parseRecord } from '../../core/record-text.ts';
import { checkLength, parseJson } from '../../core/text.ts';
import { type Entry, openDatabase } from './database.ts';
import { readGames } from './games.ts';
import { exportGame } from './help.ts';

const BACKUP_FORMAT = 1;
/** In characters, and in bytes for a file. */
export const BACKUP_LIMIT = 100_000_000;

export const summarySchema = z.object({
  name: z.optional(z.string()),
  isCooperative: z.optional(z.boolean()),
  isOver: z.boolean(),
  ownSeat: z.optional(z.int()),
  outcomes: z.array(outcomeSchema),
});

export interface BackedUpGame {
  id?: string;
  updatedAt?: number;
  record: GameRecord;
  /** For a game that is not built in, which cannot be replayed without its module. */
  summary?: unknown;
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

export async function exportEverything(): Promise<string> {
  const database = await openDatabase();
  // A damaged game goes out as it is.
  for (const saved of await readGames(database)) if (!saved.isOver) await exportGame(saved).catch(() => {});
  const transaction = database.transaction(['games', 'records', 'entries']);
  const games: BackedUpGame[] = [];
  for (const saved of await transaction.objectStore('games').getAll()) {
    const { id, updatedAt } = saved;
    const summary = findDefinition(saved.game) ? undefined : summarySchema.safeParse(saved).data;
    const record = await transaction.objectStore('records').get(id);
    if (record) games.push({ id, updatedAt, record, summary });
  }
  const entries = await transaction.objectStore('entries').getAll();
  return `${JSON.stringify({ backup: BACKUP_FORMAT, games, entries } satisfies Backup)}\n`;
}
