// The days, and what was done on each.
import type { Puzzle } from '../../core/advice.ts';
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

const isEntry = (value: unknown) =>
  Number.isInteger(Object(value).count) && typeof Object(value).isWon === 'boolean';

export const days = new EntryStore<Entry>('daily', isEntry);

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
