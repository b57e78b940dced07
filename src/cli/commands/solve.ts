import type { Command } from 'commander';
import { addCommands } from '../command-table.ts';
import { parts } from '../games/index.ts';

export function define(command: Command, words: string[]): Promise<void> {
  const solvers = Object.entries(parts).flatMap(([id, { solve }]) => (solve ? [[id, solve] as const] : []));
  return addCommands(command, Object.fromEntries(solvers), words);
}
