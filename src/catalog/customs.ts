// How people sit down to a game, which is the same on the page and in the terminal.
import { seatsOf } from '../core/defaults.ts';
import type { Game } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { resolveOptions } from '../core/options.ts';
import { findDefinition } from './catalog.ts';

/** The name of a seat that a person here plays. */
export const HUMAN = 'human';
export const BOT_LEVELS = ['easy', 'medium', 'hard', 'best'];
export const USUAL_BOT = 'medium';

/** A way to fill the seats. */
export interface Mode {
  label: string;
  seats: (typeof HUMAN | 'bot')[];
}

export interface Customs {
  /** In place of the usual ones for its number of seats. The first is the default. */
  modes?: Mode[];
  /** Options that a person gets unless they say otherwise. They may be changed in mid-game. */
  usualOptions?: object;
  /** The options under which a won game goes on. */
  goOn?: object;
}

const SOLO_MODES: Mode[] = [
  { label: 'Play', seats: [HUMAN] },
  { label: 'Watch a bot', seats: ['bot'] },
];
const DUEL_MODES: Mode[] = [
  { label: 'Go first, against a bot', seats: [HUMAN, 'bot'] },
  { label: 'Go second, against a bot', seats: ['bot', HUMAN] },
  { label: 'Two players', seats: [HUMAN, HUMAN] },
  { label: 'Watch two bots', seats: ['bot', 'bot'] },
];

export function customsOf(game: Pick<Game, 'id'>): Customs {
  return findDefinition(game.id) ?? {};
}

export function modesOf(game: Game): Mode[] {
  return customsOf(game).modes ?? (seatsOf(game, resolveOptions(game)) === 1 ? SOLO_MODES : DUEL_MODES);
}

export const playersFor = ({ seats }: Mode, bot = USUAL_BOT): string[] =>
  seats.map((seat) => (seat === HUMAN ? HUMAN : bot));

/** One person, against the usual bot in any other seat. */
export const usualPlayers = (seats: number): string[] =>
  Array.from({ length: seats }, (_, seat) => (seat === 0 ? HUMAN : USUAL_BOT));

/** A record may come from anyone, so it can name a built-in bot but never code to run. Any other name is a person's. */
export function playersOf({ record: { players }, seats }: Match, bots: readonly string[]): string[] {
  return players?.length === seats
    ? players.map((name) => (bots.includes(name) ? name : HUMAN))
    : usualPlayers(seats);
}

/** The option that seats this many players, in a game that has one and has room for them. */
export function seatsOption({ options }: Game, players: readonly string[] = []): { seats?: number } {
  const field = options?.fields.seats;
  const fits = field?.kind === 'integer' && players.length >= field.min && players.length <= field.max;
  return fits ? { seats: players.length } : {};
}

/** The change of options that plays on, if the game is won and can be played on. */
export function findWayOn(match: Match): object | undefined {
  const { goOn = {} } = customsOf(match.game);
  const isNew = ([name, value]: [string, unknown]) => Reflect.get(match.options, name) !== value;
  return match.getState() === 'won' && Object.entries(goOn).some(isNew) ? goOn : undefined;
}
