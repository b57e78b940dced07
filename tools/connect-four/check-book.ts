// Solves a seeded sample of the book's positions again, each from an empty table and without the book:
// npx tsx tools/connect-four/check-book.ts [--sample N] [--seed S]
import { parseArgs } from 'node:util';
import { parseInteger } from '../../src/core/options.ts';
import { createRandom } from '../../src/core/random.ts';
import { formatCount } from '../../src/core/text.ts';
import { isLost } from '../../src/games/connect-four/solver/bitboard.ts';
import { BOOK_PLIES, indexOf, loadBook } from '../../src/games/connect-four/solver/book.ts';
import { getKernel } from '../../src/games/connect-four/solver/load-kernel.ts';
import { listOpenings } from './openings.ts';

const { values } = parseArgs({
  options: { sample: { type: 'string', default: '200' }, seed: { type: 'string', default: 'check' } },
});

const [book, kernel] = await Promise.all([loadBook(), getKernel()]);
const levels = listOpenings(BOOK_PLIES).map((level) => level.filter((bits) => !isLost(bits)));
const known = levels.map((level) => level.filter((bits) => book.get(bits) !== undefined));
for (const [plies, level] of levels.entries()) {
  console.log(`${plies} plies: ${formatCount(known[plies]?.length ?? 0)} of ${formatCount(level.length)}`);
}

const count = parseInteger('--sample', values.sample, 0, known.flat().length);
const wrong = createRandom(values.seed)
  .shuffle(known.flat())
  .slice(0, count)
  .filter((bits) => {
    kernel.table.fill(0);
    return kernel.solve(bits) !== book.get(bits);
  });
console.log(`${count - wrong.length} of ${count} solved again agree.`);
if (wrong.length > 0) {
  console.log(`These bytes of the book are wrong: ${wrong.map(indexOf).join(', ')}.`);
  process.exitCode = 1;
}
