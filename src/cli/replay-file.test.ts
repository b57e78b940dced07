import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../test/support/cli.ts';
import { ReplayFile } from './replay-file.ts';

const replay = { bots: [0, 1], payoffs: [1e21, -0.5], moves: 0, story: 'ab+/=' };

it('stops at its limit, and on resuming drops uncounted games and whatever is no replay', async () => {
  const path = join(scratchFolder(), 'replays');
  const reopen = async (gamesPlayed) => {
    const file = new ReplayFile(250);
    await file.open(path, gamesPlayed);
    return file;
  };
  const file = await reopen(0);
  for (const number of [1, 2, 3, 4, 5]) file.add(replay, number);
  expect(file).toMatchObject({ count: 3, isFull: true });
  expect(await reopen(2)).toMatchObject({ count: 2, isFull: false });
  appendFileSync(path, '{"number":3,"story":"</script>"}\n');
  await reopen(9);
  expect(
    readFileSync(path, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).number),
  ).toEqual([1, 2]);
});
