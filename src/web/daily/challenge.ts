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

function dayBegun({ startedAt = '' }: { startedAt?: string }): string | undefined {
  const time = new Date(startedAt);
  return Number.isNaN(time.getTime()) ? undefined : dayOf(time);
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
  const day = dayBegun(match.notes);
  if (ownSeat === undefined || day === undefined) return undefined;
  const key = keyOf(definition.id, day);
  const known = await days.get(key);
  if (!known || !hasSameStart(match.game, match, known)) return undefined;
  const outcome = session.outcomes[ownSeat] ?? {};
  return { day, entry: (await days.update(key, (entry = known) => addGame(entry, outcome))) ?? known };
}

/** The player's wins since a day, oldest first, each with the days on which it was begun and last played. */
async function listWins(id: string, since: string) {
  const wins: { outcome: Outcome; start: MatchSettings; playedOn: string[] }[] = [];
  for (const saved of await listGames(id)) {
    const [outcome, lastDay] = [ownOutcome(saved), dayOf(new Date(saved.updatedAt))];
    if (outcome?.movesToWin === undefined || lastDay < since) continue;
    // A game that is damaged is simply not a challenge.
    const record = await loadRecord(saved.id).catch(() => undefined);
    if (!record) continue;
    const start = { seed: record.seed, options: record.options };
    wins.unshift({ outcome, start, playedOn: [dayBegun(record) ?? lastDay, lastDay] });
  }
  return wins;
}

/** Every day's entries, with the wins that only the history knows of, such as imported ones. */
export async function loadDays(id: string, today: string): Promise<Map<string, Entry>> {
  const entries = await days.list();
  const open = [...entries].filter(
    ([key, { start, isWon }]) => start && key === keyOf(id, isWon ? today : dayOfKey(key)),
  );
  if (!open[0]) return entries;
  const [game, wins] = await Promise.all([loadGame(id), listWins(id, dayOfKey(open[0][0]))]);
  for (const [key, known] of open) {
    const day = dayOfKey(key);
    const own = wins.filter(
      ({ start, playedOn }) => playedOn.includes(day) && hasSameStart(game, start, known),
    );
    if (own.length === 0) continue;
    const addWins = (stored = known) => own.reduce((entry, { outcome }) => addGame(entry, outcome), stored);
    entries.set(key, (await days.update(key, addWins)) ?? known);
  }
  return entries;
}
