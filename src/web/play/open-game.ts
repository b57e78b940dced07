// From a link, a form or a saved record to a table that is ready to play.

import { InputError, messageOf } from '../../core/errors.ts';
import type { GameRecord } from '../../core/record.ts';
import { HUMAN } from '../../session/players.ts';
import type { Session } from '../../session/session.ts';
import { lastingOptions, resumeSession, type Start, startSession } from '../../session/start.ts';
import { notify } from '../app/notices.ts';
import type { Arrival } from '../app/router.ts';
import type { BuiltIn } from '../games/index.ts';
import { listGames, loadRecord } from '../store/games.ts';
import type { SavedGame, Setup } from '../store/saved-game.ts';
import { readLink } from './links.ts';
import { LocalGame } from './local-game.ts';

const SETTINGS = { keepsTime: true };

function setupOf({ definition, players, match }: Session): Setup {
  return {
    options: lastingOptions(definition, match.options),
    players: players.map(({ name, isBot }) => (isBot ? name : HUMAN)),
  };
}

/** Starts a new game, or throws an `InputError` that says what is wrong with the start. */
export async function startLocalGame(
  builtIn: BuiltIn,
  start: Start & { link?: string },
  signal?: AbortSignal,
) {
  const options = { ...builtIn.usualOptions, ...start.options };
  const session = await startSession(builtIn, { ...start, options }, { ...SETTINGS, signal });
  return new LocalGame(builtIn, session, setupOf(session), { link: start.link });
}

async function resumeLocalGame(builtIn: BuiltIn, record: GameRecord, saved?: SavedGame): Promise<LocalGame> {
  const session = await resumeSession(builtIn, record, SETTINGS);
  return new LocalGame(builtIn, session, saved?.setup ?? setupOf(session), saved);
}

/** Opens what an address asks for: a saved game, a linked game, or else the game in progress or a new one. */
export async function openLocalGame(
  builtIn: BuiltIn,
  query: URLSearchParams,
  arrival: Arrival,
  signal: AbortSignal,
) {
  if (arrival.record)
    return resumeLocalGame(builtIn, { ...arrival.record, startedAt: new Date().toISOString() });
  const games = await listGames(builtIn.id);
  const resume = async (saved: SavedGame) => resumeLocalGame(builtIn, await loadRecord(saved.id), saved);
  const find = (id?: string | null) => games.find((saved) => saved.id === id);

  if (query.has('saved')) {
    const saved = find(arrival.saved) ?? find(query.get('saved'));
    if (saved) return resume(saved);
    throw new InputError('That game is not saved in this browser.');
  }
  const link = String(query) || undefined;
  const latest = games.find((saved) => (link ? saved.link === link : saved.setup));
  const current = find(arrival.saved) ?? (latest?.isOver === false ? latest : undefined);
  try {
    if (current) return await resume(current);
  } catch (error) {
    notify(`The saved game is damaged, so this is a new one. ${messageOf(error)}`, 'problem');
  }
  return startLocalGame(builtIn, link ? { ...readLink(query), link } : (latest?.setup ?? {}), signal);
}
