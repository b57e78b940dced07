import { expect, it } from 'vitest';
import { createRandom } from '../core/random.ts';
import { addTo, createSample, estimateElo, estimateMean, testSprt } from './statistics.ts';

it('gives the Elo and interval of known pair counts', () => {
  const { value, error } = estimateElo([34, 54, 63, 64, 75]);
  expect([value.toFixed(2), error.toFixed(2)]).toEqual(['55.58', '27.65']);
  expect(estimateElo([75, 64, 63, 54, 34]).value).toBeCloseTo(-55.58);
});

it('gives no Elo for a clean sweep, or for no games', () => {
  expect(estimateElo([0, 0, 0, 0, 9])).toEqual({ value: null, error: null });
  expect(estimateElo([0, 0, 0, 0, 0])).toEqual({ value: null, error: null });
});

it('never takes pairs that agree for certainty', () => {
  expect(estimateElo([0, 0, 0, 2, 0])).toEqual({ value: expect.closeTo(190.85, 1), error: null });
  const errors = [10, 100, 1000].map((pairs) => estimateElo([0, 0, pairs, 0, 0]).error);
  expect(errors.map(Math.round)).toEqual([92, 10, 1]);
});

it("gives a mean Student's interval", () => {
  const sample = createSample();
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) addTo(sample, value);
  expect(estimateMean(sample).value).toBe(5);
  expect(estimateMean(sample).error).toBeCloseTo(2.3646 * Math.sqrt(32 / 7 / 8), 2);
});

it.each([
  [0, 'H1'],
  [60, 'H0'],
])('seldom gives the wrong verdict when the true Elo is %i', (elo, wrong) => {
  const random = createRandom('sprt');
  const points = () => (random.float() < 1 / (1 + 10 ** (-elo / 400)) ? 2 : 0);
  const verdicts = Array.from({ length: 100 }, () => {
    const pairs = [0, 0, 0, 0, 0];
    for (;;) {
      for (let batch = 0; batch < 5; batch++) pairs[points() + points()]++;
      const { verdict } = testSprt(pairs, { elo0: 0, elo1: 60 });
      if (verdict !== 'undecided') return verdict;
    }
  });
  expect(verdicts.filter((verdict) => verdict === wrong).length).toBeLessThanOrEqual(10);
});
