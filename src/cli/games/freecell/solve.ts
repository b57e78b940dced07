import type { Command } from 'commander';
import { InputError } from '../../../core/errors.ts';
import { DEFAULT_CELLS, LAYOUTS, MAX_CELLS, MAX_DEAL } from '../../../games/freecell/rules.ts';
import {
  DEFAULT_MEMORY_MB,
  EFFORTS,
  MAX_MEMORY_MB,
  MIN_MEMORY_MB,
  NOTATIONS,
} from '../../../games/freecell/solver.ts';
import { choiceFlag, integerFlag, jsonFlag, threadsFlag, timeFlag } from '../../io/flags.ts';
import type { Flags } from './flags.ts';
import { printBoard, solveOne } from './one.ts';

const EXAMPLES = `
Examples:
  parlour solve freecell --deal 617                  a short solution, in words
  parlour solve freecell --file board.txt            a board typed from another app
  parlour solve freecell --deals 1-32000 --summary   which deals cannot be won`;

async function run(flags: Flags): Promise<void> {
  const { deal, deals, file } = flags;
  if ([deal, deals, file].filter((source) => source !== undefined).length !== 1) {
    throw new InputError('Give one of --deal N, --deals A-B and --file BOARD.');
  }
  if (flags.printBoard) {
    if (deals !== undefined) throw new InputError('--print-board prints one board. Give --deal or --file.');
    return printBoard(flags);
  }
  if (flags.summary && file !== undefined) throw new InputError('--summary is for numbered deals.');
  if (deals === undefined && !flags.summary) return solveOne(flags);
  return (await import('./many.ts')).solveMany(deals ?? String(deal), flags);
}

export function define(command: Command): void {
  command
    .addOption(integerFlag('--deal <n>', "one of Microsoft's numbered deals", 1, MAX_DEAL))
    .option('--deals <a-b>', 'a range of deals')
    .option('--file <path>', 'a board, new or in mid-game; - is standard input')
    .addOption(choiceFlag('--layout <lines>', "what the board's lines are, if either would fit", LAYOUTS))
    .addOption(integerFlag('--cells <n>', 'free cells', 0, MAX_CELLS).default(DEFAULT_CELLS))
    .addOption(choiceFlag('--effort <effort>', 'any solution, or a short one', EFFORTS).default('short'))
    .addOption(choiceFlag('--notation <notation>', 'how to write the steps; by default in words', NOTATIONS))
    .option('--summary', 'print only the number solved, and the other deals')
    .option('--print-board', "print the board in Freecell Solver's format, and do not solve it")
    .addOption(
      integerFlag('--memory-mb <n>', 'the most memory for each search', MIN_MEMORY_MB, MAX_MEMORY_MB).default(
        DEFAULT_MEMORY_MB,
      ),
    )
    .addOption(timeFlag('the most time for each deal'))
    .addOption(threadsFlag())
    .addOption(jsonFlag())
    .addHelpText('after', EXAMPLES)
    .action(run);
}
