import type { Command } from 'commander';
import { solvers } from '../games/index.ts';
import { addCommands } from '../io/flags.ts';

export async function define(command: Command, words: string[]): Promise<void> {
  if (!Object.hasOwn(solvers, words[0] ?? '')) {
    const { isModulePath } = await import('../../runner/modules.ts');
    if (words.some(isModulePath)) return (await import('../solve-module.ts')).define(command, words);
  }
  command.addHelpText('after', '\nFor a game of your own: parlour solve FILE [MOVE...]');
  return addCommands(command, solvers, words);
}
