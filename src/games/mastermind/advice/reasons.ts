// What a guess can be expected to do, in figures and in words.
import { formatCount, plural } from '../../../core/text.ts';
import { describeFeedback } from '../notation/board-text.ts';
import { type Clue, type Code, fitsClue, scoreGuess } from '../rules/board.ts';
import type { Candidates } from '../solver/candidates.ts';
import { pack } from '../solver/packing.ts';

/** Each figure is counted over every code that fits. */
export interface Outlook {
  /** Whether the guess can be the code. */
  possible: boolean;
  /** The codes left after its answer, on average and at worst. A win leaves none. */
  expected: number;
  worst: number;
  /** How many different answers it can get. */
  answers: number;
  /** The information in its answer. */
  bits: number;
  /** The places, from 0, of the clues that rule it out. */
  ignores: number[];
}

export function outlookOf(candidates: Candidates, guess: Code): Outlook {
  const groups = candidates.groupsOfAll(pack(guess, candidates.rules));
  const count = groups.reduce((sum, size) => sum + size, 0);
  const misses = groups.slice(0, -1);
  const shares = groups.filter((size) => size > 0).map((size) => size / count);
  const ignores = candidates.clues.flatMap((clue, index) => (fitsClue(guess, clue) ? [] : [index]));
  return {
    possible: ignores.length === 0,
    expected: misses.reduce((sum, size) => sum + size * size, 0) / count,
    worst: Math.max(...misses),
    answers: shares.length,
    bits: shares.reduce((sum, share) => sum + share * Math.log2(1 / share), 0),
    ignores,
  };
}

/** "2.5", "185" */
export const formatAverage = (value: number): string =>
  value >= 100 ? formatCount(value) : String(Number(value.toFixed(1)));

export function describeSplit({ expected, worst, answers, possible }: Outlook): string {
  if (answers === 1) return possible ? 'It is the only code that fits.' : 'Its answer is known already.';
  if (worst === 1) return 'Whatever its answer, the code is then known.';
  const average = formatAverage(expected);
  return `It leaves ${average} ${average === '1' ? 'code' : 'codes'} on average, and ${formatCount(worst)} at worst.`;
}

/** Why a guess cannot be the code, from the first clue that rules it out. */
export function describeConflict(guess: Code, clues: readonly Clue[], { ignores: [index] }: Outlook): string {
  const clue = index === undefined ? undefined : clues[index];
  if (index === undefined || !clue) return '';
  if (clue.guess === guess) return `It cannot be the code: it was tried in row ${index + 1}.`;
  const would = describeFeedback(scoreGuess(guess, clue.guess));
  return `It cannot be the code: ${clue.guess} in row ${index + 1} would have had ${would}, not ${describeFeedback(clue)}.`;
}

export const describeRemaining = (count: number): string =>
  count === 0 ? 'No code fits.' : `${plural(count, 'code')} ${count === 1 ? 'fits' : 'fit'}.`;
