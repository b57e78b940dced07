import { expect, it } from 'vitest';
import { createRandom } from '../core/random.ts';
import { fitRatings } from './ratings.ts';
import { addTo, createSample, estimateElo, estimateScoreElo, sampleOf, testScoreSprt } from './statistics.ts';

const meeting = (bots, pairs) => ({ bots, shares: sampleOf(pairs) });

it("splits two bots' difference, and its interval, between them", () => {
  const pairs = [34, 54, 63, 64, 75];
  const [first, second] = fitRatings(2, [meeting([0, 1], pairs)], 2);
  expect(first.value - second.value).toBeCloseTo(estimateElo(pairs).value, 0);
  expect(first.error + second.error).toBeCloseTo(estimateElo(pairs).error, 0);
});

it('allows for the strength of the opponents that each bot met', () => {
  // Bot 3 scores more than bot 1 does, but only against the weakest.
  const meetings = [
    meeting([0, 1], [40, 0, 0, 0, 60]),
    meeting([0, 2], [5, 0, 0, 0, 95]),
    meeting([3, 2], [30, 0, 0, 0, 70]),
  ];
  const values = fitRatings(4, meetings, 2).map(({ value }) => value);
  expect([0, 1, 2, 3].sort((a, b) => values[b] - values[a])).toEqual([0, 1, 3, 2]);
});

it('gives rounds that agree a wide interval, and a perfect record none', () => {
  expect(fitRatings(2, [meeting([0, 1], [0, 0, 10, 0, 0])], 2)[0].error).toBeGreaterThan(40);
  expect(fitRatings(2, [meeting([0, 1], [0, 0, 0, 0, 10])], 2)[0]).toEqual({
    value: expect.any(Number),
    error: null,
  });
});

it('covers the true ratings about 95 times in 100', () => {
  const random = createRandom('coverage');
  const truth = [-150, -50, 0, 60, 140];
  const hits = Array.from({ length: 200 }, () => {
    const meetings = truth.flatMap((own, first) =>
      truth.slice(0, first).map((other, second) => {
        const shares = createSample();
        const play = () => Number(random.float() < 1 / (1 + 10 ** ((other - own) / 400)));
        for (let pair = 0; pair < 25; pair++) addTo(shares, (play() + play()) / 2);
        return { bots: [first, second], shares };
      }),
    );
    return fitRatings(5, meetings, 2).filter(
      ({ value, error }, bot) => Math.abs(value - truth[bot]) <= error,
    );
  }).flat();
  expect(hits.length).toBeGreaterThan(925);
  expect(hits.length).toBeLessThan(975);
});

it('tests a lead in score at its stated risks, whatever the scale', () => {
  const random = createRandom('risks');
  const verdictAt = (elo, scale) => {
    const leads = createSample();
    for (;;) {
      addTo(leads, scale * (elo / 245.7 + random.pick([-1, 1])));
      const { verdict } = testScoreSprt(leads, { elo0: 0, elo1: 50 });
      if (verdict !== 'undecided') return verdict;
    }
  };
  const countH1 = (elo, scale) =>
    Array.from({ length: 400 }, () => verdictAt(elo, scale)).filter((v) => v === 'H1').length;
  expect(countH1(0, 1000)).toBeLessThan(32);
  expect(countH1(50, 0.01)).toBeGreaterThan(368);
  expect(estimateScoreElo({ count: 101, mean: 1, squares: 400 }).value).toBeCloseTo(245.7 / 2, 0);
});
