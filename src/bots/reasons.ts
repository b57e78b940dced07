// What the generic advisor says.
import type { Advice } from '../core/advice.ts';
import { plural } from '../core/text.ts';
import type { Rating, Ratings } from './expert.ts';
import type { Payoffs } from './payoffs.ts';

const OBSTACLES = {
  chance: 'A game with chance is not proved.',
  cycles: 'Play can go on for ever, and that has no value here.',
  secrets: 'The game is too large to work out balanced play.',
  size: 'The game is too large to prove from here within the limits.',
  ties: 'The result hangs on how others choose between moves that are equal for them.',
};

const formatValue = (value: number) => String(Number(value.toFixed(2))).replace('-', '−');

function describeProof({ value, length }: Rating, { isScore, isTeam }: Payoffs): string {
  if (isScore) return `It scores exactly ${formatValue(value)}${length === 1 ? '' : ' with best play'}.`;
  if (value === 1) return length === 1 ? 'It wins at once.' : 'It wins by force.';
  if (value === 0) return length === 1 ? 'It loses at once.' : 'It loses against best play.';
  return isTeam && length === Infinity ? 'It cannot win, but need not lose.' : 'It draws with best play.';
}

function describeShare(share: number): string {
  const percent = Math.round(100 * share);
  if (percent === 0 || percent === 100) return `Balanced play ${percent ? 'always' : 'never'} chooses it.`;
  return `Balanced play chooses it ${percent}% of the time.`;
}

function describeRating(rating: Rating, payoffs: Payoffs): string {
  const { value, length, share, trials = 0 } = rating;
  if (length !== undefined) return describeProof(rating, payoffs);
  const worth = payoffs.isScore
    ? `Its expected score is ${formatValue(value)}`
    : `It rates ${Math.round(100 * value)} out of 100`;
  return share === undefined
    ? `${worth} over ${plural(trials, 'trial game')}.`
    : `${worth}. ${describeShare(share)}`;
}

export function toAdvice(rating: Rating, payoffs: Payoffs): Advice {
  const { move, value, length } = rating;
  return { move, value, exact: length !== undefined, reason: describeRating(rating, payoffs) };
}

export function summarise({ isExact, trials }: Ratings): string {
  if (isExact) return 'Every move is worked out to the end, so this is exact.';
  if (trials === 0) return 'Estimated from balanced play, in which nobody sees a secret.';
  return `Estimated from ${plural(trials, 'trial game')}.`;
}

/** Why some value is not exact, if one is not. */
export function describeObstacle({ isExact, obstacle }: Ratings): string | undefined {
  return obstacle && !isExact ? OBSTACLES[obstacle] : undefined;
}
