import type { Budget } from '../core/budget.ts';
import type { GameRecord } from '../core/record.ts';
import { reviewMatch } from '../review/review.ts';
import { loadCoach, loadDefinition } from '../runner/load.ts';
import { resumeSession } from '../session/start.ts';
import { print, printJson } from './io/output.ts';
import { createProgress } from './io/progress.ts';
import { formatReview } from './review-text.ts';

export interface ReviewFlags extends Pick<Budget, 'timeMs' | 'threads'> {
  all?: boolean;
  json?: boolean;
}

export async function showReview(
  source: string,
  record: GameRecord,
  { timeMs, threads, all, json }: ReviewFlags,
) {
  const session = await resumeSession(await loadDefinition(source), record);
  const { match } = session;
  const progress = createProgress();
  const review = await reviewMatch(match, await loadCoach(source), {
    timeMs,
    threads,
    onProgress: ({ index }) => progress.update(`Reviewed ${index + 1} of ${match.moveCount} moves`),
  }).finally(progress.clear);
  if (json) printJson(review);
  else print(await formatReview(session, review, all));
}
