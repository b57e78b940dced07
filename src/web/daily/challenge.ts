import { Match } from '../../core/match.ts';
import type { Puzzle } from '../../core/puzzle.ts';
import type { GameRecord } from '../../core/record.ts';
import { loadGame } from '../../runner/load.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { runner } from '../app/runner.ts';
import { listGames, loadRecord } from '../store/games.ts';
import { isOwn } from '../store/saved-game.ts';
import { dayOf, dayOfKey, days, type Entry, keyOf } from './days.ts';

/** The date is the seed, so everyone gets the same challenge without asking a server. */
export function loadChallenge(id: string, day: string, signal?: AbortSignal): Promise<Puzzle | null> {
  return runner.createPuzzle(id, `daily ${day}`, 'medium', { signal });
}

/** A puzzle of one move has a page of its own. A whole game is played on the play page. */
export async function takeChallenge(id: string, day: string, { solution, options, seed, par }: Puzzle) {
  if (solution) return navigate(hrefOf(`puzzle/${id}`));
  const key = keyOf(id, day);
  const fresh = { isOver: false, isWon: false, count: 0, par, start: { options, seed } };
  if (!(await days.get(key))) await days.put(key, fresh);
  navigate(hrefOf(`play/${id}`, { ...options, seed }));
}

/** Under the challenge's own options, so that playing on after a win adds no moves. */
async function countMovesToWin(id: string, start: Entry['start'], { moves }: GameRecord) {
  const match = new Match(await loadGame(id), start);
  for (const move of moves) if (!match.isOver) match.makeMove(move);
  return match.getState() === 'won' ? match.moveCount : undefined;
}

/** The day's shortest win, among the games that were played on that day. */
async function findWin(id: string, day: string, entry: Entry): Promise<Entry> {
  let best = entry;
  for (const saved of await listGames(id)) {
    if (!isOwn(saved) || dayOf(new Date(saved.updatedAt)) !== day) continue;
    // A game that is damaged, or that only shares the seed, is simply not this challenge.
    const count = await loadRecord(saved.id)
      .then((record) =>
        record.seed === entry.start?.seed ? countMovesToWin(id, entry.start, record) : undefined,
      )
      .catch(() => undefined);
    if (count === undefined || (best.isWon && count >= best.count)) continue;
    best = { ...entry, isOver: true, isWon: true, count, isAssisted: saved.isAssisted };
  }
  return best;
}

/** Every day's entries, with the whole games' results brought in from the history. */
export async function loadDays(id: string, today: string): Promise<Map<string, Entry>> {
  const entries = await days.list();
  for (const [key, entry] of entries) {
    const day = dayOfKey(key);
    if (key !== keyOf(id, day) || !entry.start || (entry.isOver && day !== today)) continue;
    const found = await findWin(id, day, entry);
    const settled = day < today ? { ...found, isOver: true } : found;
    if (settled !== entry) await days.put(key, settled);
    entries.set(key, settled);
  }
  return entries;
}
