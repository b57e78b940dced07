import type { Command } from 'commander';
import { addCommands } from '../command-table.ts';
import { solvers } from '../games/index.ts';

export function define(command: Command, words: string[]): Promise<void> {
  return addCommands(command, solvers, words);
}
