import { findDefinition, gameIds } from '../catalog/catalog.ts';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { OptionValue } from '../core/options.ts';
import { listWords, quote } from '../core/text.ts';
import { Refusal } from '../protocol/refusal.ts';
import { loadGame } from '../runner/load.ts';
import { isModulePath } from '../runner/modules.ts';

interface Parts {
  /** Options that a room gets unless its host says otherwise. */
  defaults?: Record<string, OptionValue>;
  /** Options that fix the deal, and so are left out of a rematch. */
  firstGameOnly?: string[];
  /** Options that only the solver can settle. */
  needSolver?: string[];
  /** An option under which a race goes to the higher score, and not to the first to win. */
  playsOn?: string;
  /**
   * Whether a move may be a list of several. Where there is chance or a secret it may not: a list is refused
   * whole, so the reason for refusing its last move would give away what the earlier ones found.
   */
  takesLists?: boolean;
  /** What a racer's score counts, if not points. */
  scoreUnit?: string;
  /** The time that a racing bot takes over a move, so that a person has a chance. */
  botPaceMs?: number;
}

/** The server's parts for each game. A game needs none. */
const parts: Partial<Record<string, Parts>> = {
  freecell: {
    firstGameOnly: ['deal', 'board'],
    needSolver: ['winnable', 'difficulty'],
    takesLists: true,
    scoreUnit: 'home',
    botPaceMs: 2000,
  },
  // Undo would show a racer the coming tile.
  '2048': { defaults: { undo: 'off' }, playsOn: 'endless', botPaceMs: 400 },
};

export interface HostedGame extends Parts {
  game: Game;
  /** The game's id or its module's path, by which a worker loads it. */
  source: string;
  /** Clients cannot draw a game that is not built in, so they are sent its text picture. */
  isBuiltIn: boolean;
}

/** The games that one server offers. A client names one by its id, and never by a path. */
export class HostedGames {
  readonly all: HostedGame[];

  private constructor(all: HostedGame[]) {
    this.all = all;
  }

  static async load(modulePaths: string[]): Promise<HostedGames> {
    const all: HostedGame[] = [];
    for (const source of [...gameIds, ...modulePaths]) {
      const game = await loadGame(source);
      const isBuiltIn = !isModulePath(source);
      if (typeof game.id !== 'string' || typeof game.name !== 'string') {
        throw new InputError(`The game in ${source} needs an id and a name.`);
      }
      if (all.some((other) => other.game.id === (findDefinition(game.id)?.id ?? game.id))) {
        throw new InputError(`The game in ${source} has the id ${quote(game.id)}, which is already taken.`);
      }
      all.push({ ...(isBuiltIn && parts[source as string]), game, source, isBuiltIn });
    }
    return new HostedGames(all);
  }

  find(name: string): HostedGame {
    const id = findDefinition(name)?.id ?? name;
    const hosted = this.all.find(({ game }) => game.id === id);
    if (hosted) return hosted;
    const ids = this.all.map(({ game }) => game.id);
    throw new Refusal(
      'not-found',
      `This server has no game ${quote(name)}. It has ${listWords(ids, 'and')}.`,
    );
  }
}
