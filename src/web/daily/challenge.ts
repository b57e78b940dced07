import type { Puzzle } from '../../core/advice.ts';
import type { Game } from '../../core/game.ts';
import { Match, type MatchSettings } from '../../core/match.ts';
import type { Outcome } from '../../core/record.ts';
import { canonical } from '../../core/text.ts';
import { loadGame } from '../../runner/load.ts';
import { sharedRunner } from '../../runner/runner.ts';
import type { Session } from '../../session/session.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { listGames, loadRecord } from '../store/games.ts';
import { ownOutcome } from '../store/saved-game.ts';
import { addGame, dayOf, dayOfKey, days, type Entry, keyOf, UNTRIED } from './days.ts';

/** The date is the seed, so everyone gets the same challenge without asking a server. */
export function loadChallenge(id: string, day: string, signal?: AbortSignal): Promise<Puzzle | null> {
  return sharedRunner.run('createPuzzle', { source: id, seed: `daily ${day}`, level: 'medium' }, { signal });
}

/** A puzzle of one move has a page of its own. A whole game is played on the play page. */
export async function takeChallenge(id: string, day: string, { solution, options, seed, par }: Puzzle) {
  if (solution) return navigate(hrefOf(`puzzle/${id}`));
  await days.update(keyOf(id, day), (entry) => entry ?? { ...UNTRIED, par, start: { options, seed } });
  navigate(hrefOf(`play/${id}`, { ...options, seed }));
}

/** Whether a game began as the challenge does. */
function hasSameStart(game: Game, { seed, options }: MatchSettings, { start }: Entry): boolean {
  const boardOf = (deal: MatchSettings) => canonical(new Match(game, deal).getBoard());
  return seed === start?.seed && boardOf({ seed, options }) === boardOf(start ?? {});
}

/**
 * A game is a day's challenge if it was begun on that day from the challenge's start, however much later it is won.
 * This notes how it stands in that day's entry.
 */
export async function creditGame(session: Session): Promise<{ day: string; entry: Entry } | undefined> {
  const { definition, match, ownSeat } = session;
  const began = new Date(match.notes.startedAt ?? Number.NaN);
  if (ownSeat === undefined || Number.isNaN(began.getTime())) return undefined;
  const day = dayOf(began);
  const key = keyOf(definition.id, day);
  const known = await days.get(key);
  if (!known || !hasSameStart(match.game, match, known)) return undefined;
  const outcome = session.outcomes[ownSeat] ?? {};
  return { day, entry: (await days.update(key, (entry = known) => addGame(entry, outcome))) ?? known };
}

/** The day's wins that the play page did not credit: those that were imported, or begun on another day. */
async function findWins(id: string, day: string, entry: Entry): Promise<Outcome[]> {
  const wins: Outcome[] = [];
  for (const saved of await listGames(id)) {
    const outcome = ownOutcome(saved);
    if (outcome?.movesToWin === undefined || dayOf(new Date(saved.updatedAt)) < day) continue;
    // A game that is damaged, or that only shares the seed, is simply not this challenge.
    const record = await loadRecord(saved.id).catch(() => undefined);
    if (!record || !hasSameStart(await loadGame(id), record, entry)) continue;
    const times = [saved.updatedAt, record.startedAt ?? 0].map((time) => new Date(time));
    if (times.some((time) => time.getTime() > 0 && dayOf(time) === day)) wins.unshift(outcome);
  }
  return wins;
}

/** Every day's entries, with the whole games' results brought in from the history. */
export async function loadDays(id: string, today: string): Promise<Map<string, Entry>> {
  const entries = await days.list();
  for (const [key, known] of entries) {
    const day = dayOfKey(key);
    if (key !== keyOf(id, day) || !known.start || (known.isOver && day !== today)) continue;
    const wins = await findWins(id, day, known);
    const settled = await days.update(key, (stored = known) => {
      const entry = wins.reduce(addGame, stored);
      return day < today && !entry.isOver ? { ...entry, isOver: true } : entry;
    });
    entries.set(key, settled ?? known);
  }
  return entries;
}
