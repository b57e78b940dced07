// Files that the first release wrote.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parlour, scratchFolder } from '../support/cli.ts';

/** Resuming writes to the file, so it gets a copy. */
function copyFixture(name) {
  const copy = join(scratchFolder(), name);
  copyFileSync(new URL(`../fixtures/${name}`, import.meta.url), copy);
  return copy;
}

it('goes on with an arena that was interrupted after four games of six', async () => {
  const command =
    'arena connect-four mcts random --rows 4 --columns 4 --games 6 --seed kept --threads 1 --json';
  const records = scratchFolder();
  const files = ['--resume', copyFixture('arena-checkpoint-1.json'), '--records', records];
  const { status, json } = await parlour([...command.split(' '), ...files]);
  expect(status).toBe(0);
  expect(json).toMatchObject([{ finished: true, gamesPlayed: 6, bots: [{ games: 6 }, { games: 6 }] }]);
  expect(json[0].bots[0].wins).toBeGreaterThanOrEqual(4);
  expect(readdirSync(records)).toHaveLength(2);
});

it("opens the terminal's save of an online game", async () => {
  const file = copyFixture('terminal-online-save-1.json');
  const record = JSON.parse(readFileSync(file, 'utf8'));
  expect(await parlour(['play', '--resume', file, '--json'])).toMatchObject({
    status: 0,
    json: [{ state: 'won', record }],
  });
  const { json } = await parlour(['review', file, '--json']);
  expect(json[0].moves.map(({ move }) => move)).toEqual(record.moves);
});
