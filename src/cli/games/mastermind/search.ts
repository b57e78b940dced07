import type { Budget } from '../../../core/budget.ts';
import { plural } from '../../../core/text.ts';
import type { Clue, Size } from '../../../games/mastermind/rules.ts';
import { type Progress, type Solution, type Strategy, solve } from '../../../games/mastermind/solver.ts';
import { createProgress } from '../../io/progress.ts';

export interface Flags extends Partial<Size> {
  strategy?: Strategy;
  first?: string;
  file?: string;
  interactive?: boolean;
  all?: boolean;
  tree?: string;
  crib?: string;
  timeMs?: number;
  threads: number;
  json?: boolean;
}

const MINUTE = 60;
const HOUR = 60 * MINUTE;

function describeTime(seconds: number): string {
  if (seconds < 2 * MINUTE) return plural(Math.ceil(seconds), 'second');
  return seconds < 2 * HOUR
    ? plural(Math.round(seconds / MINUTE), 'minute')
    : plural(Math.round(seconds / HOUR), 'hour');
}

/** Runs a search within the flags' limits, showing its progress if it takes long. */
export function withProgress<Result>(
  { timeMs, threads }: Flags,
  search: (budget: Budget<Progress>) => Promise<Result>,
): Promise<Result> {
  const progress = createProgress();
  const onProgress = ({ done, secondsLeft }: Progress) => {
    const estimate = secondsLeft === null ? '' : `, roughly ${describeTime(secondsLeft)} to go`;
    progress.update(`Searching: ${(done * 100).toFixed(1)}% done${estimate}.`);
  };
  return search({ timeMs, threads, onProgress }).finally(() => progress.clear());
}

export function solveWithFlags(clues: readonly Clue[], flags: Flags): Promise<Solution> {
  const { pegs, colours, repeats, strategy, first } = flags;
  return withProgress(flags, (budget) => solve({ pegs, colours, repeats, strategy, first, clues }, budget));
}
