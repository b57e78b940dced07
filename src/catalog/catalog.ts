import { createRandomBot } from '../bots/random.ts';
import type { Bot } from '../core/bot.ts';
import { InputError } from '../core/errors.ts';
import type { Expert } from '../core/expert.ts';
import type { Game } from '../core/game.ts';
import type { GameRecord } from '../core/record.ts';
import { quote } from '../core/text.ts';
import type { Customs } from './customs.ts';

export interface CatalogEntry extends Customs {
  name: string;
  /** One line for a lobby or a menu. */
  blurb: string;
  loadGame(): Promise<Game>;
  /** Left out, the generic bots play the game and advise on it. */
  loadExpert?(): Promise<Expert>;
}

const entries = {
  mastermind: {
    name: 'Mastermind',
    blurb: 'Break a hidden code of coloured pegs.',
    modes: [
      { label: "Break the computer's code", seats: ['human'] },
      { label: "Break a friend's code", seats: ['human', 'human'] },
      { label: 'Have the computer break yours', seats: ['human', 'bot'] },
      { label: 'Watch the computer play itself', seats: ['bot', 'bot'] },
    ],
    loadGame: async () => (await import('../games/mastermind/rules/game.ts')).mastermind,
    loadExpert: async () => (await import('../games/mastermind/advice.ts')).expert,
  },
  'connect-four': {
    name: 'Connect Four',
    blurb: 'Drop discs, and be first to four in a line.',
    loadGame: async () => (await import('../games/connect-four/rules/game.ts')).connectFour,
    loadExpert: async () => (await import('../games/connect-four/advice.ts')).expert,
  },
  freecell: {
    name: 'FreeCell',
    blurb: 'Patience with every card face up.',
    usualOptions: { autoplay: 'safe' },
    loadGame: async () => (await import('../games/freecell/rules/game.ts')).freecell,
    loadExpert: async () => (await import('../games/freecell/advice.ts')).expert,
  },
  '2048': {
    name: '2048',
    blurb: 'Slide and merge tiles until one says 2048.',
    goOn: { endless: true },
    loadGame: async () => (await import('../games/2048/rules/game.ts')).game2048,
    loadExpert: async () => (await import('../games/2048/advice.ts')).expert,
  },
} satisfies Record<string, CatalogEntry>;

export type GameId = keyof typeof entries;

export type TasksOf<Id extends GameId> = (typeof entries)[Id] extends {
  loadExpert(): Promise<{ tasks: infer Tasks }>;
}
  ? Tasks
  : never;

/** The one list of built-in games. Nothing is loaded until it is asked for. */
export const catalog: Record<GameId, CatalogEntry> = entries;

const isNumeric = (id: string) => /^\d+$/.test(id);

/** In the order above. An object lists numeric keys first, so they are moved back to the end. */
export const gameIds = Object.keys(entries).sort((a, b) => +isNumeric(a) - +isNumeric(b)) as GameId[];

const squeeze = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** Takes an id or a name, in any case and with any spacing. */
export function findGameId(name: string): GameId | undefined {
  return gameIds.find((id) => squeeze(id) === squeeze(name));
}

/** A record may come from anyone, so its game is never taken for a path to load. `advice` says how to give one. */
export function builtInGameOf(record: GameRecord, advice: string): GameId {
  const id = findGameId(record.game);
  if (id) return id;
  throw new InputError(`This is a record of ${quote(record.game)}, which is not built in. ${advice}`);
}

const searching = (name: string, playouts?: number) => async () =>
  (await import('../bots/mcts.ts')).createMctsBot({ name, playouts });

/** Bots that play any game. An expert's bot of the same name takes their place. */
export const genericBots: Record<string, () => Promise<Bot>> = {
  random: async () => createRandomBot(),
  mcts: searching('mcts'),
  easy: searching('easy', 20),
  medium: searching('medium', 200),
  hard: searching('hard', 2000),
  best: searching('best', 20_000),
};
