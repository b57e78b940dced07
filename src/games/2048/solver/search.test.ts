import { expect, it, vi } from 'vitest';
import { loadData } from '../../../platform/load.ts';
import { parseGrid } from '../notation/board-text.ts';
import { Engine } from './search.ts';

const rows = parseGrid('2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 4');
const weights = () => loadData(new URL('./data/weights-small.bin', import.meta.url));
const methodOf = async (engine, size, board = rows) => (await engine.rate(board, size, { nodes: 10 })).method;

it('answers from the small weights while the large ones are on their way', async () => {
  let arrive = (_) => {};
  const download = new Promise((resolve) => {
    arrive = resolve;
  });
  const engine = new Engine({ small: weights, large: () => download });
  expect(await methodOf(engine, 'soonest')).toBe('small');
  arrive(await weights());
  await vi.waitFor(async () => expect(await methodOf(engine, 'soonest')).toBe('large'), { timeout: 60_000 });
  expect(await methodOf(engine, 'small')).toBe('small');
});

it('plays on when the large weights cannot be loaded, without asking at every move', async () => {
  const large = vi.fn(() => Promise.reject(new Error('Offline.')));
  const engine = new Engine({ small: weights, large });
  expect([await methodOf(engine, 'large'), await methodOf(engine, 'large')]).toEqual(['small', 'small']);
  expect(large).toHaveBeenCalledTimes(1);
});

it('loads no weights for a board that they do not cover', async () => {
  const load = vi.fn(weights);
  expect(
    await methodOf(new Engine({ small: load, large: load }), 'large', parseGrid('2 0 0/0 0 0/0 0 2')),
  ).toBe('general');
  expect(load).not.toHaveBeenCalled();
});
