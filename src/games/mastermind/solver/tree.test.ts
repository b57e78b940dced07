import { expect, test } from 'vitest';
import { BudgetError } from '../../../core/errors.ts';
import { formatCribSheet } from '../notation/report.ts';
import { listCodes, scoreGuess } from '../rules/board.ts';
import { readRules } from '../rules/options.ts';
import { solveAll } from './tree.ts';

test.each([
  [4, 6, true, 'knuth', 5801, 5],
  [4, 6, true, 'parts', 5668, 6],
  [4, 6, true, 'expected', 5696, 6],
  [4, 6, true, 'entropy', 5722, 6],
  [3, 3, true, 'knuth', 74, 4],
  [4, 7, true, 'knuth', 11613, 6],
  [5, 5, true, 'parts', 13598, 6],
  [4, 10, false, 'knuth', 27139, 7],
  [4, 10, false, 'parts', 26751, 8],
])('%i pegs of %i, repeats %s: %s totals %i', async (pegs, colours, repeats, strategy, total, worst) => {
  expect(await solveAll({ pegs, colours, repeats, strategy })).toMatchObject({ total, worst });
});

test.each([
  [3, 3, 73],
  [3, 8, 2359],
  [4, 4, 905],
  [4, 6, 5625],
])('the optimal total for %i pegs of %i is %i', async (pegs, colours, total) => {
  expect((await solveAll({ pegs, colours, strategy: 'optimal' })).total).toBe(total);
});

test('a forced opening is played, and costs the optimal strategy some guesses', async () => {
  const { first, total } = await solveAll({ strategy: 'optimal', first: 'ggyy' });
  expect([first, total]).toEqual(['ggyy', 5702]);
});

test('threads share out the answers to the opening', async () => {
  const input = { pegs: 5, colours: 8, strategy: 'knuth', first: '11223' };
  expect(await solveAll(input, { threads: 2 })).toMatchObject({ secrets: 32768, total: 183775, worst: 7 });
});

test.each(['knuth', 'optimal'])('following the %s tree breaks every code as counted', async (strategy) => {
  const { tree, distribution } = await solveAll({ strategy, tree: true });
  const counted = distribution.map(() => 0);
  for (const secret of listCodes(readRules())) {
    let misses = 0;
    for (let node = tree; node.guess !== secret; misses++) {
      const { black, white } = scoreGuess(secret, node.guess);
      node = node.next[`${black},${white}`];
    }
    counted[misses]++;
  }
  expect(counted).toEqual(distribution);
});

test('a crib sheet nests each answer under its guess', async () => {
  const { tree } = await solveAll({ pegs: 3, colours: 3, repeats: false, strategy: 'knuth', tree: true });
  expect(formatCribSheet(tree).split('\n').slice(3)).toEqual([
    'Open with rbg  (6)',
    '    0,3  bgr  (2)',
    '        0,3  grb *',
    '    1,2  rgb  (3)',
    '        0,3  brg  (2)',
    '            0,3  gbr *',
  ]);
});

const LONG_SEARCH = { pegs: 4, colours: 8, strategy: 'optimal' };

test.each([1, 2])('a long search on %i threads reports progress, and can be aborted', async (threads) => {
  const controller = new AbortController();
  const onProgress = ({ done, secondsLeft }) => done > 0 && controller.abort({ done, secondsLeft });
  const last = await solveAll(LONG_SEARCH, { threads, signal: controller.signal, onProgress }).catch(
    (why) => why,
  );
  expect(last.done).toBeLessThan(1);
  expect(last.secondsLeft).toBeGreaterThan(0);
});

test('a search that runs out of time says so, and the next is unharmed', async () => {
  await expect(solveAll(LONG_SEARCH, { timeMs: 1 })).rejects.toThrow(BudgetError);
  expect((await solveAll({ pegs: 4, colours: 4, strategy: 'optimal' })).total).toBe(905);
});
