import type { GameRecord } from '../core/record.ts';
import { checkRecord } from '../core/record-text.ts';
import type { Review, ReviewBudget } from '../review/review.ts';
import { builtInGameOf } from './load.ts';
import { shared } from './runner.ts';

export interface ReviewSettings extends ReviewBudget {
  /** The path of the game's module, if it is not built in. Node only. */
  game?: string;
}

/** Grades a record's moves in a worker. `onProgress` gets each as it is known, and `timeMs` is for each move. */
export async function review(record: GameRecord, { game, ...budget }: ReviewSettings = {}): Promise<Review> {
  checkRecord(record);
  return shared.review(game ?? builtInGameOf(record, 'Give its module\'s path as "game".'), record, budget);
}
