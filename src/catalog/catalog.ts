import type { Definition } from '../core/definition.ts';
import game2048 from '../games/2048/index.ts';
import connectFour from '../games/connect-four/index.ts';
import freecell from '../games/freecell/index.ts';
import mastermind from '../games/mastermind/index.ts';

/** The built-in games, in the order that lobbies and menus show them. */
export const catalog: Definition[] = [mastermind, connectFour, freecell, game2048];

export const gameIds = catalog.map(({ id }) => id);

const squeeze = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** Takes an id or a name, in any case and with any spacing. */
export const findDefinition = (name: string) => catalog.find(({ id }) => squeeze(id) === squeeze(name));
