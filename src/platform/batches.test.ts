import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { workInBatches } from './batches.ts';

it('yields every item once and in order, with one batch a worker and a bounded lead', async () => {
  const busy = new Set<string>();
  let [started, startedDuringFirst] = [0, 0];
  const work = async (worker: string, start: number, count: number) => {
    expect(busy.has(worker)).toBe(false);
    expect(count).toBeLessThanOrEqual(8);
    busy.add(worker);
    started++;
    for (let turn = 0; turn < (start === 5 ? 50 : 1); turn++) await setImmediate();
    if (start === 5) startedDuringFirst = started;
    busy.delete(worker);
    return Array.from({ length: count }, (_, offset) => start + offset);
  };
  const items: number[] = [];
  const settings = { first: 5, end: 305, maxSize: 8, maxLead: 4 };
  for await (const batch of workInBatches(['a', 'b', 'c'], work, settings)) items.push(...batch);
  expect(items).toEqual(Array.from({ length: 300 }, (_, index) => 5 + index));
  expect(startedDuringFirst).toBe(12);
});
