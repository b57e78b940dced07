// From a link, a form or a saved record to a table that is ready to play.

import { customsOf, HUMAN, playersOf, seatsOption, USUAL_BOT, usualPlayers } from '../../catalog/customs.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { Match } from '../../core/match.ts';
import { resolveOptions } from '../../core/options.ts';
import { createSeed } from '../../core/random.ts';
import type { GameRecord } from '../../core/record.ts';
import { listWords, plural, quote } from '../../core/text.ts';
import { listBots } from '../../runner/load.ts';
import { notify } from '../app/notices.ts';
import { runner } from '../app/runner.ts';
import type { BuiltIn } from '../games/index.ts';
import { listGames, loadRecord } from '../store/games.ts';
import type { SavedGame, Setup } from '../store/saved-game.ts';
import { readLink } from './links.ts';
import { Table } from './table.ts';

export interface Deal extends Partial<Setup> {
  seed?: string;
  moves?: string[];
  link?: string;
}

/** What carries over to the next game. */
function lasting({ face }: BuiltIn, options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !face.oneOffOptions?.includes(name)));
}

async function checkPlayers({ id, game }: BuiltIn, players: string[], seats: number): Promise<void> {
  if (players.length !== seats) {
    throw new InputError(`This game of ${game.name} has ${plural(seats, 'seat')}, not ${players.length}.`);
  }
  if (players.every((name) => name === HUMAN || name === USUAL_BOT)) return;
  const known = [HUMAN, ...(await listBots(id))];
  const stranger = players.find((name) => !known.includes(name));
  if (stranger)
    throw new InputError(`There is no player ${quote(stranger)}. Choose ${listWords(known, 'or')}.`);
}

/** Starts a new game, or throws an `InputError` that says what is wrong with the deal. */
export async function dealTable(builtIn: BuiltIn, deal: Deal, signal?: AbortSignal): Promise<Table> {
  const { id, game, face } = builtIn;
  const { seed = createSeed(), moves = [], link } = deal;
  const asked = resolveOptions(game, {
    ...customsOf(game).usualOptions,
    ...deal.options,
    ...seatsOption(game, deal.players),
  });
  const options = face.needsSolver?.(asked) ? await runner.prepare(id, asked, seed, { signal }) : asked;
  const match = Match.fromRecord(game, { format: 1, game: id, options, seed, moves });
  const players = deal.players ?? usualPlayers(match.seats);
  await checkPlayers(builtIn, players, match.seats);
  match.annotate({ players, startedAt: new Date().toISOString() });
  return new Table(builtIn, match, { options: lasting(builtIn, asked), players }, { link });
}

async function resumeTable(builtIn: BuiltIn, record: GameRecord, saved?: SavedGame): Promise<Table> {
  const match = Match.fromRecord(builtIn.game, record);
  if (saved?.setup) return new Table(builtIn, match, saved.setup, saved);
  const players = playersOf(match, await listBots(builtIn.id));
  if (!saved) match.annotate({ players, startedAt: new Date().toISOString() });
  return new Table(builtIn, match, { options: lasting(builtIn, match.options), players }, saved);
}

/** The same game from its start, as a new entry in the history. */
export function restartTable({ builtIn, match, setup }: Table): Table {
  const again = Match.fromRecord(match.game, { ...match.record, moves: [], result: undefined });
  again.annotate({ startedAt: new Date().toISOString() });
  return new Table(builtIn, again, setup);
}

/** What a page may leave in `history.state` for the play page. */
export interface Arrival {
  /** The game that this tab was showing. */
  saved?: string;
  /** A position to play on from, as a new game. */
  record?: GameRecord;
}

/** Opens what an address asks for: a saved game, a linked game, or else the game in progress or a new one. */
export async function openTable(
  builtIn: BuiltIn,
  query: URLSearchParams,
  arrival: Arrival,
  signal: AbortSignal,
) {
  if (arrival.record) return resumeTable(builtIn, arrival.record);
  const games = await listGames(builtIn.id);
  const resume = async (saved: SavedGame) => resumeTable(builtIn, await loadRecord(saved.id), saved);
  const find = (id?: string | null) => games.find((saved) => saved.id === id);

  if (query.has('saved')) {
    const saved = find(arrival.saved) ?? find(query.get('saved'));
    if (saved) return resume(saved);
    throw new InputError('That game is not saved in this browser.');
  }
  const link = String(query) || undefined;
  const latest = games.find((saved) => (link ? saved.link === link : saved.setup));
  const current = find(arrival.saved) ?? (latest?.state === 'ongoing' ? latest : undefined);
  try {
    if (current) return await resume(current);
  } catch (error) {
    notify(`The saved game is damaged, so this is a new one. ${messageOf(error)}`, 'problem');
  }
  return dealTable(builtIn, link ? { ...readLink(query), link } : (latest?.setup ?? {}), signal);
}
