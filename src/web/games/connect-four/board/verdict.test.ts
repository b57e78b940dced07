import { expect, it } from 'vitest';
import { solve } from '../../../../games/connect-four/solver/solve.ts';
import { describeVerdict, verdictOf } from './verdict.ts';

it.each([
  ['121212', 1, 'win in 1'],
  ['121212', 7, 'loss in 1'],
  ['4455', 3, 'win in 2'],
  ['44556', 7, 'loss in 1'],
])('after %s, calls column %i a %s', async (position, column, words) => {
  const { board, details } = await solve({ position, line: false });
  expect(describeVerdict(verdictOf(board, details[column - 1]))).toBe(words);
});
