import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/random.ts';
import { fitNetwork } from './fit.ts';
import { gatherLessons } from './lessons.ts';
import { openTrainer, playRandomly } from './trainer.ts';

async function solveWith(weights) {
  const { exports, kernel, buffer } = await openTrainer(4);
  new Int8Array(buffer).set(weights, exports.WEIGHTS.value);
  const random = createRandom('positions');
  const scores = Array.from({ length: 60 }, () => kernel.solve(playRandomly(15, random)));
  return { scores, nodes: kernel.nodes };
}

it('trains a network that saves nodes and changes no score', async () => {
  const random = createRandom('training');
  const { weights } = await fitNetwork(await gatherLessons(3000, undefined, random), random);
  const trained = await solveWith(weights);
  const backwards = await solveWith(
    weights.map((weight, index) => (index < weights.length - 64 ? weight : -weight)),
  );
  expect(trained.scores).toEqual(backwards.scores);
  expect(trained.nodes).toBeLessThan(backwards.nodes / 2);
});
