import { pMapIterable } from 'p-map';

/** Batches grow or shrink to take about this long, since an item may take microseconds or seconds. */
const BATCH_MS = 40;

export interface BatchSettings {
  first: number;
  /** One past the last item. */
  end: number;
  maxSize?: number;
  /** How many batches each worker may run ahead of a slow one. It bounds the results that wait in memory. */
  maxLead: number;
}

/** Shares numbered items among workers, and yields the batches' results in order, on any number of workers. */
export function workInBatches<Worker, Result>(
  workers: Worker[],
  work: (worker: Worker, start: number, count: number) => Promise<Result>,
  { first, end, maxSize = end, maxLead }: BatchSettings,
): AsyncIterable<Result> {
  const idle = [...workers];
  let size = 1;
  function* cut() {
    for (let start = first, count = 0; start < end; start += count) {
      count = Math.min(size, Math.ceil((end - start) / workers.length));
      yield { start, count };
    }
  }
  async function run({ start, count }: { start: number; count: number }) {
    const [worker, began] = [idle.pop() as Worker, performance.now()];
    const result = await work(worker, start, count).finally(() => idle.push(worker));
    size = Math.min(Math.ceil((count * BATCH_MS) / (performance.now() - began)), 2 * count, maxSize);
    return result;
  }
  return pMapIterable(cut(), run, { concurrency: workers.length, backpressure: maxLead * workers.length });
}
