import type { Puzzle } from '../../core/advice.ts';
import { Match, type MatchSettings } from '../../core/match.ts';
import type { GameRecord } from '../../core/record.ts';
import { canonical } from '../../core/text.ts';
import { loadGame } from '../../runner/load.ts';
import { sharedRunner } from '../../runner/runner.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { listGames, loadRecord } from '../store/games.ts';
import { ownOutcome } from '../store/saved-game.ts';
import { dayOf, dayOfKey, days, type Entry, keyOf } from './days.ts';

/** The date is the seed, so everyone gets the same challenge without asking a server. */
export function loadChallenge(id: string, day: string, signal?: AbortSignal): Promise<Puzzle | null> {
  return sharedRunner.run('createPuzzle', { source: id, seed: `daily ${day}`, level: 'medium' }, { signal });
}

/** A puzzle of one move has a page of its own. A whole game is played on the play page. */
export async function takeChallenge(id: string, day: string, { solution, options, seed, par }: Puzzle) {
  if (solution) return navigate(hrefOf(`puzzle/${id}`));
  const key = keyOf(id, day);
  const fresh = { isOver: false, isWon: false, count: 0, par, start: { options, seed } };
  if (!(await days.get(key))) await days.put(key, fresh);
  navigate(hrefOf(`play/${id}`, { ...options, seed }));
}

/** The day's shortest win, among the games that were played on that day. */
async function findWin(id: string, day: string, entry: Entry): Promise<Entry> {
  let best = entry;
  for (const saved of await listGames(id)) {
    const { movesToWin: count, isUnaided } = ownOutcome(saved) ?? {};
    if (count === undefined || (best.isWon && count >= best.count)) continue;
    // A game that is damaged, or that only shares the seed, is simply not this challenge.
    const record = await loadRecord(saved.id).catch(() => undefined);
    if (!record || !(await isChallenge(record, entry))) continue;
    // A game that went on after its win may have been saved on a later day.
    const times = [saved.updatedAt, ...(count < saved.moveCount ? [record.startedAt ?? 0] : [])];
    if (!times.some((time) => dayOf(new Date(time)) === day)) continue;
    best = { ...entry, isOver: true, isWon: true, count, isAssisted: !isUnaided };
  }
  return best;
}

/** Whether a game began as the challenge does. */
async function isChallenge({ game: id, seed, options }: GameRecord, { start }: Entry): Promise<boolean> {
  const game = await loadGame(id);
  const boardOf = (deal: MatchSettings) => canonical(new Match(game, deal).getBoard());
  return seed === start?.seed && boardOf({ seed, options }) === boardOf(start);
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
