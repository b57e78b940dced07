// The games that this page has rules for: the built-in ones, and the module that `parlour play --web` serves.
import { findDefinition, gameIds } from '../../catalog/catalog.ts';
import type { LoadedDefinition } from '../../core/definition.ts';
import { InputError } from '../../core/errors.ts';
import { listWords, quote } from '../../core/text.ts';
import { loadDefinition } from '../../runner/load.ts';
import { servedModule } from '../app/served-mark.ts';

export async function loadServedGame(): Promise<LoadedDefinition | undefined> {
  if (!servedModule) return undefined;
  const definition = await loadDefinition(servedModule.content);
  // Its games would be stored among the built-in game's.
  if (!findDefinition(definition.id)) return definition;
  throw new InputError(
    `The game in ${definition.source} has the id ${quote(definition.id)}, which is already taken.`,
  );
}

/** `name` may come from an address or a record, so it is never taken for a path. No name means the served game. */
export async function loadNamedGame(name = ''): Promise<LoadedDefinition> {
  const builtIn = findDefinition(name);
  if (builtIn) return loadDefinition(builtIn.id);
  const served = await loadServedGame();
  if (served && ['', served.id, encodeURI(served.id)].includes(name)) return served;
  const ids = served ? [...gameIds, served.id] : gameIds;
  throw new InputError(
    `There is no game ${quote(name)}. The games are ${listWords(ids, 'and')}. A game of your own opens with "parlour play FILE --web".`,
  );
}
