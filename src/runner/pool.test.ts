import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../test/support/cli.ts';
import { Match } from '../core/match.ts';
import { connectFour } from '../games/connect-four/rules/game.ts';
import { Pool } from './pool.ts';

const view = new Match(connectFour, { seed: 'pool' }).getView();

it('answers beside a long job, keeps a bot in its worker, and ends a worker that is idle', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const pool = new Pool(2, 1000);
  const folder = scratchFolder();
  function botOf(name, body) {
    const path = join(folder, `${name}.mjs`);
    writeFileSync(path, `let calls = 0; export default { chooseMove(turn) { ${body} } };`);
    return pool.createBot('connect-four', path);
  }
  const wait = 'turn.onProgress(1); return new Promise((end) => { turn.signal.onabort = end; });';
  async function occupy(name) {
    const stop = new AbortController();
    await new Promise((onProgress) =>
      botOf(name, wait)
        .chooseMove(view, { signal: stop.signal, onProgress })
        .catch(() => {}),
    );
    return () => stop.abort();
  }
  const prepare = (budget) => pool.run('prepare', { source: 'connect-four', options: {}, seed: '' }, budget);

  const endFirst = await occupy('first');
  const counter = botOf('counter', 'return String(++calls);');
  expect(await counter.chooseMove(view)).toBe('1');

  const endSecond = await occupy('second');
  const impatient = new AbortController();
  const [dropped, waiting] = [prepare({ signal: impatient.signal }), prepare()];
  impatient.abort('too late');
  await expect(dropped).rejects.toBe('too late');
  endFirst();
  expect(await waiting).toEqual({});

  endSecond();
  expect(await counter.chooseMove(view)).toBe('2');
  vi.advanceTimersByTime(1000);
  expect(await counter.chooseMove(view)).toBe('1');
});
