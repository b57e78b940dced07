import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { scratchFolder } from '../../test/support/cli.ts';
import { InputError } from '../core/errors.ts';
import { Match } from '../core/match.ts';
import { connectFour } from '../games/connect-four/rules/game.ts';
import { Runner } from './runner.ts';

const runner = new Runner();
const view = new Match(connectFour, { seed: 'runner' }).getView();
const stillWorks = async () =>
  expect(await runner.createBot('connect-four', 'random').chooseMove(view)).toMatch(/^[1-7]$/);

function botOf(body) {
  const path = join(scratchFolder(), 'bot.mjs');
  writeFileSync(path, `let calls = 0; export default { name: 'trial', chooseMove(turn) { ${body} } };`);
  return runner.createBot('connect-four', path);
}

afterAll(() => runner.stop());

it('runs jobs in order, in one worker that lets a bot remember', async () => {
  const bot = botOf('return [...turn.moves][calls++];');
  expect(await Promise.all([1, 2, 3].map(() => bot.chooseMove(view)))).toEqual(['1', '2', '3']);
});

it('keeps the kind of an error', async () => {
  await expect(runner.createBot('connect-four', 'nobody').chooseMove(view)).rejects.toThrow(InputError);
});

it('passes on progress, and aborts a search that never looks at its signal', async () => {
  const controller = new AbortController();
  const budget = { signal: controller.signal, onProgress: (reason) => controller.abort(reason) };
  await expect(botOf('turn.onProgress("begun"); for (;;);').chooseMove(view, budget)).rejects.toBe('begun');
  await stillWorks();
});

it('reports a crash, and starts a new worker', async () => {
  await expect(botOf('process.exit(3);').chooseMove(view)).rejects.toThrow(/crashed.*status 3/);
  await stillWorks();
});

it('rejects running and waiting jobs when it is stopped', async () => {
  const bot = botOf('turn.onProgress("begun"); for (;;);');
  const jobs = [bot.chooseMove(view, { onProgress: () => runner.stop() }), bot.chooseMove(view)];
  expect((await Promise.allSettled(jobs)).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await stillWorks();
});
