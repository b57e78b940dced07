import { formatCount, plural } from '../../core/text.ts';
import { readDefinition } from '../games/index.ts';
import type { Outcome } from './days.ts';

/** Counts alone: it names no move, code or deal. */
export function describeOutcome({ isWon, count, par, isAssisted }: Outcome): string {
  const help = isAssisted ? ', with help' : '';
  if (!isWon) return 'Not solved';
  if (par === undefined) return `Solved in ${plural(count, 'try', 'tries')}`;
  return `Won in ${plural(count, 'move')}, par ${formatCount(par)}${help}`;
}

export function formatShare(id: string, day: string, outcome: Outcome, streak: number): string {
  const misses = outcome.par === undefined ? outcome.count - 1 : 0;
  const squares = '🟥'.repeat(Math.max(0, misses)) + (outcome.isWon ? '🟩' : '🟥');
  const lines = [`Parlour ${day} · ${readDefinition(id).name}`, `${squares} ${describeOutcome(outcome)}`];
  return [...lines, ...(streak > 1 ? [`${streak} days in a row`] : [])].join('\n');
}
