import { type Command, Option } from 'commander';
import { InputError } from '../../../core/errors.ts';
import { BYTES_PER_CHARACTER } from '../../../core/text.ts';
import { CLUES_LIMIT, readClues, readRules, splitClues } from '../../../games/mastermind/rules.ts';
import { formatSolution, STRATEGIES } from '../../../games/mastermind/solver.ts';
import { choiceFlag, jsonFlag, threadsFlag, timeFlag } from '../../io/flags.ts';
import { print, printJson } from '../../io/output.ts';
import { type Flags, solveWithFlags } from './guide.ts';

const EXAMPLES = `
Examples:
  parlour solve mastermind                         be guided through a game on a real board
  parlour solve mastermind rrbb=1,0 rgyy=BWW       what to play after these two rows
  parlour solve mastermind --all --strategy optimal --crib crib.txt`;

async function collectClues(words: string[], path: string | undefined): Promise<string[]> {
  if (path === undefined) return words.flatMap(splitClues);
  const { readText } = await import('../../io/files.ts');
  const lines = splitClues(await readText(path, CLUES_LIMIT * BYTES_PER_CHARACTER));
  if (lines.length === 0)
    throw new InputError(`${path === '-' ? 'Standard input' : path} has no clues in it.`);
  return [...lines, ...words.flatMap(splitClues)];
}

async function run(words: string[], flags: Flags): Promise<void> {
  const rules = readRules(flags);
  const hasClues = words.length > 0 || flags.file !== undefined;
  if (flags.all || flags.tree !== undefined || flags.crib !== undefined) {
    if (hasClues || flags.interactive) {
      throw new InputError(
        'A whole strategy starts from an empty board. Give --first to choose its opening.',
      );
    }
    return (await import('./all.ts')).playAll(flags);
  }
  const clues = readClues(await collectClues(words, flags.file), rules);
  if (flags.interactive || !(hasClues || flags.json)) {
    return (await import('./guide.ts')).guide(rules, clues, flags);
  }
  const solution = await solveWithFlags(clues, flags);
  const report = formatSolution(solution, clues);
  if (flags.json) printJson(solution);
  if (solution.verdict === 'contradiction') throw new InputError(report);
  if (!flags.json) print(report);
}

export function define(command: Command): void {
  command
    .argument('[clues...]', 'each a guess and its feedback, black first: rrbb=1,0')
    .option('--pegs <n>', 'pegs in a code, 3 to 8 (default: 4)')
    .option('--colours <n|names>', 'how many colours, 3 to 10, or their names (default: 6)')
    .option('--no-repeats', 'no colour repeats, in the code or in a guess')
    .addOption(
      choiceFlag('--strategy <name>', 'how to choose; by default best, or knuth with --all', STRATEGIES),
    )
    .option('--first <code>', 'the opening guess')
    .option('--file <path>', 'read clues from a file, one a line')
    .addOption(new Option('-i, --interactive', 'go on from the clues a guess at a time'))
    .option('--all', 'play every secret, and print how many guesses they take')
    .option('--tree <path>', 'write the whole strategy as JSON')
    .option('--crib <path>', 'write the whole strategy as a crib sheet')
    .addOption(timeFlag('the most time for a search'))
    .addOption(threadsFlag())
    .addOption(jsonFlag())
    .addHelpText('after', EXAMPLES)
    .action(run);
}
