import { findDefinition, gameIds } from '../catalog/catalog.ts';
import type { LoadedDefinition } from '../core/definition.ts';
import { InputError } from '../core/errors.ts';
import { listWords, quote } from '../core/text.ts';
import { Refusal } from '../protocol/refusal.ts';
import { loadDefinition } from '../runner/load.ts';

/** The games that one server offers. A client names one by its id, and never by a path. */
export class HostedGames {
  readonly all: LoadedDefinition[];

  private constructor(all: LoadedDefinition[]) {
    this.all = all;
  }

  static async load(modulePaths: string[]): Promise<HostedGames> {
    const all: LoadedDefinition[] = [];
    for (const source of [...gameIds, ...modulePaths]) {
      const definition = await loadDefinition(source);
      const { game } = definition;
      if (all.some((other) => other.id === (findDefinition(game.id)?.id ?? game.id))) {
        throw new InputError(`The game in ${source} has the id ${quote(game.id)}, which is already taken.`);
      }
      all.push(definition);
    }
    return new HostedGames(all);
  }

  find(name: string): LoadedDefinition {
    const id = findDefinition(name)?.id ?? name;
    const hosted = this.all.find((game) => game.id === id);
    if (hosted) return hosted;
    const ids = this.all.map((game) => game.id);
    throw new Refusal(
      'not-found',
      `This server has no game ${quote(name)}. It has ${listWords(ids, 'and')}.`,
    );
  }
}
