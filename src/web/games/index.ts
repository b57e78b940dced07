import type { ComponentType } from 'react';
import { findDefinition, gameIds } from '../../catalog/catalog.ts';
import type { Definition } from '../../core/definition.ts';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { listWords, quote } from '../../core/text.ts';
import type { Face } from '../boards/look.ts';
import { ConnectFourCover, FreeCellCover, MastermindCover, PlainCover, TilesCover } from '../ui/cover.tsx';

export interface SolverProps {
  /** The position to start from, in the words of the command line's flags. */
  query: URLSearchParams;
}

interface Parts {
  /** The game's picture in the lobby. */
  Cover?: ComponentType;
  loadFace?(): Promise<{ face: Face }>;
  loadSolver?(): Promise<{ Solver: ComponentType<SolverProps> }>;
}

/** The page's parts for each game. A game that has none is still playable, through its text picture. */
export const parts: Partial<Record<string, Parts>> = {
  mastermind: {
    Cover: MastermindCover,
    loadFace: () => import('./mastermind/look.ts'),
    loadSolver: () => import('./mastermind/solver/solver.tsx'),
  },
  'connect-four': {
    Cover: ConnectFourCover,
    loadFace: () => import('./connect-four/look.ts'),
    loadSolver: () => import('./connect-four/solver/solver.tsx'),
  },
  freecell: {
    Cover: FreeCellCover,
    loadFace: () => import('./freecell/look.ts'),
    loadSolver: () => import('./freecell/solver/solver.tsx'),
  },
  '2048': {
    Cover: TilesCover,
    loadFace: () => import('./2048/look.ts'),
    loadSolver: () => import('./2048/solver/solver.tsx'),
  },
};

export const coverOf = (id: string): ComponentType => parts[id]?.Cover ?? PlainCover;

export interface BuiltIn {
  id: string;
  game: Game;
  face: Face;
}

export function readDefinition(name = ''): Definition {
  const definition = findDefinition(name);
  if (definition) return definition;
  throw new InputError(`There is no game ${quote(name)}. The games are ${listWords(gameIds, 'and')}.`);
}

/** A game's rules and its face. `name` may come from an address or a record. */
export async function loadBuiltIn(name?: string): Promise<BuiltIn> {
  const { id } = readDefinition(name);
  const [game, own] = await Promise.all([
    readDefinition(id)
      .loadRules()
      .then(({ rules }) => rules.game),
    parts[id]?.loadFace?.(),
  ]).catch(() => {
    throw new Error(`${readDefinition(id).name} could not be loaded. Check the connection, then reload.`);
  });
  return {
    id,
    game,
    face: own?.face ?? (await import('../boards/text-look.tsx')).createPlainFace(game),
  };
}
