import { expect, it, onTestFinished, vi } from 'vitest';
import { loadData } from '../../../platform/load.ts';
import { parseGrid } from '../notation/board-text.ts';
import { Evaluator } from './search.ts';

const rows = parseGrid('2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 4');
const weights = () => loadData(new URL('./data/weights-small.bin', import.meta.url));
const methodOf = async (evaluator, size, board = rows) =>
  (await evaluator.rate(board, size, { nodes: 10 })).method;

it('answers from the small weights while the large ones are on their way', async () => {
  let arrive = (_) => {};
  const download = new Promise((resolve) => {
    arrive = resolve;
  });
  const evaluator = new Evaluator({ small: weights, large: () => download });
  expect(await methodOf(evaluator, 'soonest')).toBe('small');
  arrive(await weights());
  await vi.waitFor(async () => expect(await methodOf(evaluator, 'soonest')).toBe('large'), {
    timeout: 60_000,
  });
  expect(await methodOf(evaluator, 'small')).toBe('small');
});

it('does not count loading against the time of a search', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const slowly = () => weights().finally(() => now.mockReturnValue(5000));
  const evaluator = new Evaluator({ small: slowly, large: slowly });
  const { nodes } = await evaluator.rate(rows, 'large', { nodes: 1000, timeMs: 100 });
  expect(nodes).toBeGreaterThanOrEqual(1000);
});

it('plays on when the large weights cannot be loaded, without asking at every move', async () => {
  const large = vi.fn(() => Promise.reject(new Error('Offline.')));
  const evaluator = new Evaluator({ small: weights, large });
  expect([await methodOf(evaluator, 'large'), await methodOf(evaluator, 'large')]).toEqual([
    'small',
    'small',
  ]);
  expect(large).toHaveBeenCalledTimes(1);
});

it('loads no weights for a board that they do not cover', async () => {
  const load = vi.fn(weights);
  expect(
    await methodOf(new Evaluator({ small: load, large: load }), 'large', parseGrid('2 0 0/0 0 0/0 0 2')),
  ).toBe('general');
  expect(load).not.toHaveBeenCalled();
});
