import { findDefinition } from '../../catalog/catalog.ts';
import type { CommandTable } from '../command-table.ts';
import type { TerminalBoard } from './terminal-board.ts';

interface Parts {
  loadBoard?(): Promise<{ board: TerminalBoard }>;
  /** The options that the menu asks for. */
  menu?: string[];
  /** The time between moves when only bots play and somebody watches. */
  paceMs?: number;
  /** `parlour solve <id>`. */
  solve?: CommandTable[string];
}

/** The terminal's parts for each game. A game that has none is still playable, through its text picture. */
export const parts: Record<string, Parts> = {
  mastermind: {
    loadBoard: () => import('./mastermind/board.ts'),
    menu: ['pegs', 'colours', 'guesses', 'repeats'],
    solve: {
      summary: 'suggest a guess for a real board, or work out a whole strategy',
      load: () => import('./mastermind/solve.ts'),
    },
  },

  'connect-four': {
    loadBoard: () => import('./connect-four/board.ts'),
    menu: ['rows', 'columns', 'connect'],
    solve: {
      summary: 'score a position and each of its columns, with the best line',
      load: () => import('./connect-four/solve.ts'),
    },
  },

  freecell: {
    loadBoard: () => import('./freecell/board.ts'),
    menu: ['deal', 'cells'],
    paceMs: 250,
    solve: {
      summary: 'solve a deal or a board, or prove that it cannot be won',
      load: () => import('./freecell/solve.ts'),
    },
  },

  '2048': {
    loadBoard: () => import('./2048/board.ts'),
    menu: ['size'],
    paceMs: 50,
    solve: { summary: 'find the best move on a board', load: () => import('./2048/solve.ts') },
  },
};

/** `source` is a game's id or its module's path. */
export function partsOf(source: string): Parts {
  return parts[findDefinition(source)?.id ?? ''] ?? {};
}
