// What a run will play. It is cut into rounds, each of which depends on the plan and its own number alone.

import { InputError } from '../core/errors.ts';
import { maxMovesOf, seatsOf } from '../core/game.ts';
import { parseInteger, resolveOptions } from '../core/options.ts';
import { SEED_LIMIT } from '../core/record.ts';
import { checkLength, plural } from '../core/text.ts';
import { hostBot } from '../runner/hosted-bot.ts';
import { loadBot, loadGame } from '../runner/load.ts';
import { isModulePath } from '../runner/modules.ts';
import type { Sprt } from './statistics.ts';

export const MAX_GAMES = 1_000_000_000;
export const MAX_OPENING_PLIES = 1000;
const MAX_BOTS = 64;
const MAX_SPRT_ELO = 1000;
const DEFAULT_GAMES = 100;
const DEFAULT_SPRT_GAMES = 100_000;
const DEFAULT_OPENING_PLIES = 2;
/** Leaves room for the round's number, which is added to it. */
const MAX_SEED = SEED_LIMIT - 20;

export interface Tournament {
  /** A built-in game's id or a module's path. */
  game: string;
  /** Each is a built-in bot's name, a module's path or `exec:COMMAND`. */
  bots: string[];
  options?: object;
  /** For each pairing, or for each bot in a one-player game. Default 100, or 100,000 with `sprt`. */
  games?: number;
  seed?: string;
  /** The first bot meets each of the others, and they do not meet. */
  gauntlet?: boolean;
  /** Random moves before the bots of a two-player game take over. Default 2. */
  openingPlies?: number;
  maxMoves?: number;
  /** The budget for each move. */
  timeMs?: number;
  /** A user's bot forfeits if a move takes this long. Default `timeMs` + 2,000, or else 10,000. */
  timeoutMs?: number;
  sprt?: Sprt;
}

export interface Plan extends Tournament {
  gameId: string;
  gameName: string;
  options: object;
  games: number;
  seed: string;
  openingPlies: number;
  maxMoves: number;
  seats: number;
  /** What each bot calls itself. */
  names: string[];
  /** The bots that are compared, as indexes. */
  pairings: [number, number][];
}

export interface Fixture {
  seed: string;
  /** The index of the bot in each seat. */
  bots: number[];
}

function checkSprt({ elo0, elo1, alpha, beta }: Sprt, seats: number, bots: number): void {
  if (seats !== 2 || bots !== 2) throw new InputError('SPRT needs a two-player game and exactly two bots.');
  if (!(-MAX_SPRT_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_SPRT_ELO)) {
    throw new InputError(`SPRT needs two Elo differences within ±${MAX_SPRT_ELO}, the lower one first.`);
  }
  if ([alpha, beta].some((risk) => risk !== undefined && !(risk > 0 && risk < 0.5))) {
    throw new InputError("SPRT's alpha and beta must lie between 0 and 0.5.");
  }
}

/** Refuses what is no bot at all. One that only misbehaves is let in, and forfeits its games. */
async function askName({ game, timeoutMs }: Tournament, name: string): Promise<string> {
  if (!isModulePath(name)) return loadBot(game, name).then(() => name.toLowerCase());
  const bot = hostBot(game, name, timeoutMs);
  await bot.start().catch((error: unknown) => {
    if (error instanceof InputError) throw error;
  });
  await bot.stop();
  return bot.name;
}

function pairUp({ bots, gauntlet }: Tournament): [number, number][] {
  const indexes = [...bots.keys()];
  return (gauntlet ? [0] : indexes).flatMap((first) =>
    indexes.slice(first + 1).map((second): [number, number] => [first, second]),
  );
}

export async function makePlan(tournament: Tournament, seed: string): Promise<Plan> {
  const { bots, sprt, openingPlies = DEFAULT_OPENING_PLIES } = tournament;
  const game = await loadGame(tournament.game);
  const options = resolveOptions(game, tournament.options);
  const seats = seatsOf(game, options);
  if (seats > 2) throw new InputError(`The arena takes games with one or two seats, and this has ${seats}.`);
  if (bots.length < seats || bots.length > MAX_BOTS) {
    throw new InputError(
      `This game of ${game.name} needs at least ${plural(seats, 'bot')}, and at most ${MAX_BOTS}.`,
    );
  }
  if (sprt) checkSprt(sprt, seats, bots.length);
  checkLength('A seed', seed, MAX_SEED);
  const games = tournament.games ?? (sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES);
  return {
    ...tournament,
    gameId: game.id,
    gameName: game.name,
    options,
    seed,
    seats,
    games: parseInteger('The number of games', games, 1, MAX_GAMES),
    openingPlies: seats === 1 ? 0 : parseInteger('The opening plies', openingPlies, 0, MAX_OPENING_PLIES),
    maxMoves: tournament.maxMoves ?? maxMovesOf(game),
    pairings: pairUp(tournament),
    names: await Promise.all(bots.map((name) => askName(tournament, name))),
  };
}

export function countRounds({ seats, games, pairings }: Plan): number {
  return seats === 1 ? games : Math.ceil(games / 2) * pairings.length;
}

export function countGames({ seats, games, pairings, bots }: Plan): number {
  return games * (seats === 1 ? bots.length : pairings.length);
}

/** With one seat, every bot plays one seed. With two, one pairing plays one opening from both sides. */
export function fixturesOf({ seats, games, pairings, bots, seed }: Plan, round: number): Fixture[] {
  if (seats === 1) return bots.map((_, bot) => ({ seed: `${seed}/${round + 1}`, bots: [bot] }));
  const opening = Math.floor(round / pairings.length);
  const pairing = pairings[round % pairings.length] ?? [];
  return [pairing, pairing.toReversed()]
    .slice(0, games - 2 * opening)
    .map((seated) => ({ seed: `${seed}/${opening + 1}`, bots: seated }));
}
