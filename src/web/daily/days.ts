// The days, and what was done on each.
import type { Puzzle } from '../../core/advice.ts';
import type { Outcome } from '../../core/record.ts';
import { EntryStore } from '../store/entry-store.ts';

const DAY_MS = 86_400_000;

/** What came of one game's challenge on one day. */
export interface Entry {
  isOver: boolean;
  isWon: boolean;
  /** Tries at a puzzle, which are kept as they are made, or the moves of a whole game. */
  count: number;
  par?: number;
  isAssisted?: boolean;
  /** In a whole game, what tells its record from the others in the history. */
  start?: Pick<Puzzle, 'options' | 'seed'>;
}

export const isEntry = (value: unknown): value is Entry =>
  Number.isInteger(Object(value).count) && typeof Object(value).isWon === 'boolean';

export const DAYS_SHELF = 'daily';
export const days = new EntryStore<Entry>(DAYS_SHELF, isEntry);

export const TRIES = 3;
export const UNTRIED: Entry = { isOver: false, isWon: false, count: 0 };

/** A puzzle that is over takes no more tries. */
export function addTry(entry: Entry, isWon: boolean): Entry {
  const count = entry.count + 1;
  return entry.isOver ? entry : { isWon, count, isOver: isWon || count >= TRIES };
}

/** The shortest win stands. Help with the challenge counts against later wins too, since the player keeps what they learned. */
export function addGame(entry: Entry, { movesToWin: count, isUnaided = true }: Partial<Outcome>): Entry {
  const isAssisted = entry.isAssisted === true || !isUnaided;
  if (count !== undefined && (!entry.isWon || count < entry.count)) {
    return { ...entry, isOver: true, isWon: true, count, isAssisted };
  }
  return entry.isWon || isUnaided || entry.isAssisted ? entry : { ...entry, isAssisted };
}

/** Joins an entry from a backup to the one here. Whichever is newer, no try comes back and no result is undone. */
export function mergeEntries(here: Entry, other: Entry): Entry {
  if (here.par !== undefined) {
    return addGame(here, { movesToWin: other.isWon ? other.count : undefined, isUnaided: !other.isAssisted });
  }
  if (here.isOver || (!other.isOver && other.count <= here.count)) return here;
  return { ...other, count: Math.max(other.count, here.count + 1) };
}

export const keyOf = (id: string, day: string) => `${day} ${id}`;
export const dayOfKey = (key: string) => key.slice(0, key.indexOf(' '));

/** By the calendar on the player's wall: `2026-12-25`. */
export function dayOf(time: Date): string {
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate())).toISOString().slice(0, 10);
}

const dayBefore = (day: string) => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** The days won in a row. A day whose challenge is still open does not break it. */
export function streakOf(entries: ReadonlyMap<string, Entry>, id: string, day: string): number {
  let streak = 0;
  let counted = entries.get(keyOf(id, day))?.isOver ? day : dayBefore(day);
  for (; entries.get(keyOf(id, counted))?.isWon; counted = dayBefore(counted)) streak++;
  return streak;
}
