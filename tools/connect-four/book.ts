// Computes the opening book: npx tsx tools/connect-four/book.ts [--plies N] [--threads N] [--table-mb N] [--table FILE]
// It solves whatever the book lacks and saves as it goes, so it can be stopped and started again.
import { parseArgs } from 'node:util';
import { parseInteger } from '../../src/core/options.ts';
import { formatCount } from '../../src/core/text.ts';
import type { Bitboard } from '../../src/games/connect-four/solver/bitboard.ts';
import { BOOK_PLIES, Book } from '../../src/games/connect-four/solver/book.ts';
import {
  createMemory,
  Kernel,
  MAX_TABLE_MB,
  MAX_THREADS,
} from '../../src/games/connect-four/solver/load-kernel.ts';
import { startThread } from '../../src/platform/thread.ts';
import type { BookWorker } from './c4-book.worker.ts';
import { dataPath, readData, restoreTable, saveTable, writeData } from './files.ts';
import { deduce, listOpenings } from './openings.ts';

const SAVE_EVERY_MS = 60_000;
const BATCH_SIZE = 8;

const { values } = parseArgs({
  options: {
    out: { type: 'string', default: dataPath('c4-book.bin') },
    plies: { type: 'string', default: String(BOOK_PLIES) },
    threads: { type: 'string', default: '1' },
    'table-mb': { type: 'string', default: '3072' },
    table: { type: 'string' },
  },
});

const book = new Book(readData(values.out));
const levels = listOpenings(parseInteger('--plies', values.plies, 0, BOOK_PLIES));
const memory = createMemory(parseInteger('--table-mb', values['table-mb'], 1, MAX_TABLE_MB), true);
const { table } = await Kernel.open(memory);
if (values.table) restoreTable(values.table, table);

const workers = await Promise.all(
  Array.from({ length: parseInteger('--threads', values.threads, 1, MAX_THREADS) }, async (_, thread) => {
    const worker = startThread<BookWorker>({ beside: import.meta.url, name: 'c4-book' });
    await worker.call((api) => api.open(memory, thread));
    return worker;
  }),
);

let isStopping = false;
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (isStopping = true));

const findMissing = (positions: Bitboard[]) => positions.filter((bits) => book.get(bits) === undefined);

function fillByMinimax(): void {
  for (const bits of findMissing(levels.toReversed().flat())) {
    const score = deduce(book, bits);
    if (score !== undefined) book.set(bits, score);
  }
}

/** The workers share one table, and take neighbouring positions so that each profits from the others. */
async function solveAll(positions: Bitboard[]): Promise<void> {
  const queue = findMissing(positions);
  let nodes = 0;
  const save = () => {
    writeData(values.out, book.bytes);
    const seconds = formatCount(process.cpuUsage().user / 1e6);
    console.error(
      `${formatCount(queue.length)} left after ${formatCount(nodes)} nodes and ${seconds} s of CPU`,
    );
  };
  const timer = setInterval(save, SAVE_EVERY_MS);
  await Promise.all(
    workers.map(async (worker) => {
      while (queue.length > 0 && !isStopping) {
        const batch = queue.splice(0, BATCH_SIZE);
        const solved = await worker.call((api) => api.solve(batch));
        nodes += solved.nodes;
        for (const [index, bits] of batch.entries()) {
          const score = solved.scores[index];
          if (score !== undefined) book.set(bits, score);
        }
      }
    }),
  );
  clearInterval(timer);
  fillByMinimax();
  save();
}

fillByMinimax();
await solveAll(levels.at(-1) ?? []);
if (values.table) saveTable(values.table, table);
