import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { matchPlan, parseCheckpoint } from './checkpoint.ts';
import { makePlan } from './plan.ts';

it('goes on in the order and with the opening that a stored run had, and refuses another measure', async () => {
  const saved = parseCheckpoint(
    readFileSync(new URL('../../test/fixtures/arena-checkpoint-1.json', import.meta.url), 'utf8'),
  );
  const tournament = {
    game: 'connect-four',
    bots: ['mcts', 'random'],
    options: { rows: 4, columns: 4 },
    games: 6,
  };
  const plan = await makePlan(tournament, saved.seed);
  expect(matchPlan(saved, { ...plan, stint: 25, openingPlies: 0 })).toEqual(plan);
  expect(() => matchPlan(saved, { ...plan, measure: 'score' })).toThrow(/another run/);
});
