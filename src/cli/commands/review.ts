import type { Command } from 'commander';
import { builtInGameOf } from '../../runner/load.ts';
import { addHabitFlags } from '../habit-flags.ts';
import { jsonFlag, threadsFlag, timeFlag } from '../io/flags.ts';
import { readRecord } from '../io/records.ts';
import { type ReviewFlags, showReview } from '../show-review.ts';

export async function define(command: Command): Promise<void> {
  command
    .argument('<record>', 'a saved game, or - for standard input')
    .option('--game <file>', 'the module of a game that is not built in')
    .option('--all', 'list every move of a long game, not only the worst')
    .addOption(timeFlag('the most time to spend on each move'))
    .addOption(threadsFlag())
    .addOption(jsonFlag())
    .action(async (path: string, flags: ReviewFlags & { game?: string }) => {
      const record = await readRecord(path);
      const source = flags.game ?? builtInGameOf(record, "Give its module's path with --game.");
      await showReview(source, record, flags);
    });
  await addHabitFlags(command);
}
