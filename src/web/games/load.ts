// Apart from index.ts, so that the lobby does without it.
import { findDefinition } from '../../catalog/catalog.ts';
import type { LoadedDefinition } from '../../core/definition.ts';
import type { Rewording } from '../boards/habits.ts';
import type { Look } from '../boards/look.ts';
import { partsOf } from './index.ts';

/** A game whose rules the page has: a built-in one, or the module that is being served. */
export interface PageGame extends LoadedDefinition, Rewording {
  look: Look;
}

export async function loadPageGame(given = ''): Promise<PageGame> {
  const builtIn = findDefinition(given);
  const loading = Promise.all([
    import('./definitions.ts'),
    import('../boards/habits.ts'),
    builtIn && partsOf(builtIn.id).loadLook?.(),
    builtIn?.loadRules(),
  ]);
  const [{ loadNamedGame }, { withHabits }, own] = await loading.catch(() => {
    throw new Error(`${builtIn?.name ?? 'The game'} could not be loaded. Check the connection, then reload.`);
  });
  const definition = await loadNamedGame(given);
  return {
    ...withHabits(definition),
    look: own?.look ?? (await import('../boards/default-look.tsx')).createDefaultLook(definition.game),
  };
}
