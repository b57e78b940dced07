import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createNetwork } from '../../src/games/2048/solver/load-kernel.ts';
import { encodeWeights } from '../../src/games/2048/solver/weights.ts';
import { scratchFolder } from '../../test/support/cli.ts';
import { calibrate, sampleGame } from './calibrate.ts';
import { quantise } from './quantise.ts';
import { Trainer } from './trainer.ts';

const countSurvivals = (trainer, games) =>
  Array.from({ length: games }, () => trainer.playStage(0, 1)).filter(Boolean).length;

it('learns to live through the first stage, and its weights play in the search', async () => {
  const trainer = await Trainer.create(4);
  expect(trainer.isOpen(1)).toBe(false);
  const before = countSurvivals(trainer, 50);
  countSurvivals(trainer, 2000);
  expect(countSurvivals(trainer, 50)).toBeGreaterThan(before + 15);
  expect(trainer.isOpen(1)).toBe(true);

  const weights = quantise(trainer.weights, trainer.errors, 0.25, 1e6);
  const network = await createNetwork(encodeWeights({ tuples: 4, step: 0.25, pointsPerValue: [] }, weights));
  const game = sampleGame(network, 'test');
  expect(game[0].pointsToCome).toBeGreaterThan(5000);
  expect(calibrate(network, [game])[0]).toBeGreaterThan(0);
});

it('goes on from a checkpoint as if it had never stopped', async () => {
  const path = join(scratchFolder(), 'checkpoint');
  const trainer = await Trainer.create(4);
  countSurvivals(trainer, 20);
  trainer.save(path);
  const resumed = await Trainer.load(path);
  for (const each of [trainer, resumed]) countSurvivals(each, 20);
  expect(resumed.moves).toBe(trainer.moves);
  const expected = trainer.weights;
  expect(resumed.weights.every((weight, index) => weight === expected[index])).toBe(true);

  writeFileSync(path, 'Not a checkpoint, though it is long enough.');
  await expect(Trainer.load(path)).rejects.toThrow('is not a checkpoint');
});

it('drops the least used weights', () => {
  const weights = new Float32Array(700).fill(1.1);
  const errors = Float32Array.from({ length: 1400 }, (_, index) => index);
  const rounded = quantise(weights, errors, 0.25, 70);
  expect([...rounded]).toEqual([...new Array(630).fill(0), ...new Array(70).fill(4)]);
});
