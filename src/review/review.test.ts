import { expect, it } from 'vitest';
import { accuracyOf, gradeOf } from './review.ts';

const losses = (...values) => values.map((loss) => ({ loss }));

it('grades by the loss', () => {
  expect([0, 0.01, 0.1, 0.25, 0.5].map(gradeOf)).toEqual([
    'best',
    'good',
    'inaccuracy',
    'mistake',
    'blunder',
  ]);
});

it('weighs a bad move more than a quiet one, and leaves out moves that are not graded', () => {
  expect(accuracyOf(losses(0, 0, 0, 1))).toBe(50);
  expect(accuracyOf(losses(0, 0, 0, 1, null, null))).toBe(50);
  expect(accuracyOf(losses(null))).toBe(100);
});

it('gives the move that lost the game half of all the weight', () => {
  expect(accuracyOf([...losses(...Array(80).fill(0)), { loss: 1, isDecisive: true }])).toBe(50);
});
