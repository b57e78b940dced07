// Brings games that were stored with no outcomes up to date. It replays them, which a schema's migration cannot wait for.

import { InputError } from '../../core/errors.ts';
import type { State } from '../../core/game.ts';
import type { GameRecord, Outcome } from '../../core/record.ts';
import { checkRecord } from '../../core/record-text.ts';
import { builtInGameOf, loadDefinition } from '../../runner/load.ts';
import { ON_SCORE, withRace } from '../../session/contest.ts';
import { HUMAN } from '../../session/players.ts';
import type { Session } from '../../session/session.ts';
import { resumeSession } from '../../session/start.ts';
import type { Database } from './database.ts';
import { type SavedGame, summarise } from './saved-game.ts';

interface EarlierSummary extends Omit<SavedGame, 'outcomes' | 'isOver'> {
  players: string[];
  /** For the first `human`, or else the first seat. */
  state: State;
  score: number;
  isAssisted: boolean;
}

const RIVAL_STATES = { won: 'lost', lost: 'won', drawn: 'drawn', ongoing: 'ongoing' } as const;

/** All that the summary itself says. */
function recallOutcomes({ players, state, score, isAssisted }: EarlierSummary): Outcome[] {
  const own = Math.max(0, players.indexOf(HUMAN));
  return players.map((player, seat) =>
    seat === own ? { player, state, score, isUnaided: !isAssisted } : { player, state: RIVAL_STATES[state] },
  );
}

/** Only its summary knew a race's rival, and who won. */
function mendRace({ record, outcomes: [played] }: Session, summary: EarlierSummary): GameRecord {
  const { state } = summary;
  const { movesToWin, note, ...own } = played as Outcome;
  const isOnScore = own.state !== state || (own.reason === 'time' && note === undefined);
  const reason = own.reason === 'resignation' || own.reason === 'forfeit' ? own.reason : 'rules';
  const ending = { reason, ...(isOnScore && { note: ON_SCORE }) } as const;
  const rivals = recallOutcomes(summary).filter(({ player }) => player !== HUMAN);
  return withRace({ ...record, online: true, ownSeat: 0 }, [
    { ...own, ...ending, state, ...(!isOnScore && state === 'won' && { movesToWin }) },
    ...rivals.map((rival) => ({ ...rival, ...ending })),
  ]);
}

async function upgrade(database: Database, earlier: EarlierSummary): Promise<SavedGame> {
  const { players, state, score, isAssisted, ...kept } = earlier;
  const definition = await loadDefinition(builtInGameOf(earlier, ''));
  const stored = await database.get('records', earlier.id);
  let saved: SavedGame;
  let record = stored;
  try {
    let session = await resumeSession(definition, checkRecord(stored));
    if (players.length > session.match.seats) {
      record = mendRace(session, earlier);
      session = await resumeSession(definition, record);
    }
    saved = { ...summarise(session), ...kept };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A damaged record keeps its place in the history, and says what is wrong when it is opened.
    const isOwn = players.filter((name) => name === HUMAN).length === 1;
    const ownSeat = isOwn ? players.indexOf(HUMAN) : undefined;
    saved = { ...kept, isOver: state !== 'ongoing', outcomes: recallOutcomes(earlier), ownSeat };
  }
  const transaction = database.transaction(['games', 'records'], 'readwrite');
  const [games, records] = [transaction.objectStore('games'), transaction.objectStore('records')];
  // Another tab may have played on, or deleted it, meanwhile.
  if ((await games.get(saved.id))?.revision !== saved.revision) return saved;
  await Promise.all([
    games.put(saved),
    record && record !== stored && records.put(record, saved.id),
    transaction.done,
  ]);
  return saved;
}

export async function upgradeGames(
  database: Database,
  games: (SavedGame | EarlierSummary)[],
): Promise<SavedGame[]> {
  const upgraded: SavedGame[] = [];
  for (const game of games) upgraded.push('outcomes' in game ? game : await upgrade(database, game));
  return upgraded;
}
