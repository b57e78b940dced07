import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countGames, countRounds, fixturesOf } from './schedule.ts';

const listGames = (plan) =>
  Array.from({ length: countRounds(plan) }, (_, round) => fixturesOf(plan, round)).flat();

it('gives every bot every seat equally often, at tables of three to eight', () => {
  const between = (min, max) => fc.integer({ min, max });
  const property = fc.property(
    between(3, 8),
    between(0, 9),
    between(1, 30),
    fc.boolean(),
    (seats, spare, games, gauntlet) => {
      const plan = { seats, games, gauntlet, seed: 's', bots: Array(seats + spare).fill('random') };
      const tables = listGames(plan).map(({ bots }) => bots);
      expect(tables).toHaveLength(countGames(plan));
      expect(tables.every((bots) => new Set(bots).size === seats && (!gauntlet || bots.includes(0)))).toBe(
        true,
      );
      const counts = [...plan.bots.keys()]
        .slice(Number(gauntlet))
        .flatMap((bot) => tables[0].map((_, seat) => tables.filter((bots) => bots[seat] === bot).length));
      expect(new Set(counts).size).toBe(1);
      expect(counts[0] * seats).toBeGreaterThanOrEqual(games);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it.each([1, 6, 50, 61])('plays the same %i games a pairing in stints as without', (games) => {
  const plan = {
    seats: 2,
    games,
    seed: 's',
    measure: 'elo',
    pairings: [
      [0, 1],
      [0, 2],
      [1, 2],
    ],
  };
  const sorted = (stint) =>
    listGames({ ...plan, stint })
      .map((game) => JSON.stringify(game))
      .sort();
  expect(sorted(25)).toEqual(sorted(1));
  expect(sorted(25)).toHaveLength(3 * games);
});
