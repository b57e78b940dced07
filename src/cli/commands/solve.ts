import type { Command } from 'commander';
import { solvers } from '../games/index.ts';
import { addCommands } from '../io/flags.ts';

export function define(command: Command, words: string[]): Promise<void> {
  return addCommands(command, solvers, words);
}
