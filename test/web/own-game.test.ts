import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it, onTestFinished } from 'vitest';
import { expect, setUpBrowser } from '../support/browser.ts';
import { parlour, scratchFolder, startParlour } from '../support/cli.ts';
import { describeInBrowser } from '../support/requirements.ts';
import { button, downloadFrom, importFile, notices, result, storedMoves, yourTurn } from './page.ts';

const GAME = `import { type Game, IllegalMoveError } from 'parlour';
import { add } from './sums.ts';
export default {
  id: 'count', name: 'Count', cooperative: true,
  options: { fields: {
    goal: { kind: 'integer', label: 'Goal', min: 3, max: 20, default: 9 },
    seats: { kind: 'integer', label: 'Players', min: 2, max: 8, default: 2 },
  } },
  seats: ({ seats }) => seats,
  startGame: (options) => ({ ...options, sum: 0 }),
  getMoves: ({ sum, goal }) => (sum < goal ? ['up'] : []),
  makeMove(position, move) {
    if (move !== 'up' || position.sum >= position.goal) throw new IllegalMoveError('Count up.');
    return { ...position, sum: add(position.sum) };
  },
  getTurn: ({ sum, seats }) => sum % seats,
  getState: ({ sum, goal }) => (sum < goal ? 'ongoing' : 'won'),
  getBoard: ({ sum }) => 'The count is ' + sum,
} satisfies Game;`;
const sums = (body) => `// Sums.\nexport function add(sum: number) {\n  ${body}\n}\n`;

function writeGame(body = 'return sum + 1;') {
  const cwd = scratchFolder();
  const save = (text) => writeFileSync(join(cwd, 'sums.ts'), sums(text));
  writeFileSync(join(cwd, 'count.ts'), GAME);
  save(body);
  return { cwd, save };
}

async function serve(args, cwd) {
  const { child, seen } = startParlour([...args, '--port', '0'], { cwd, env: { PARLOUR_DATA: cwd } });
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  return { url: /http\S+/.exec(seen.stdout)[0], seen };
}

it('serves a module that does not load yet, and only under its printed address', async () => {
  const { cwd, save } = writeGame('return sum +;');
  const { url } = await serve(['play', 'count.ts', '--web'], cwd);
  const read = async (path) => (await fetch(new URL(path, url))).text();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{22}\/#/);
  expect(await read('module/game.js')).toContain('sums.ts:3:15');
  save('return sum + 1;');
  await read('module/state');
  expect(await read('module/game.js')).toContain('The count is');
  writeFileSync(join(cwd, 'count.ts'), '');
  await read('module/state');
  expect(await read('module/game.js')).toContain('It has no code.');
  for (const path of ['/', '/module/game.js', '/guess/module/game.js', 'sw.js'])
    expect((await fetch(new URL(path, url))).status).toBe(404);
});

it('refuses players that the page cannot seat', async () => {
  const { status, stderr } = await parlour(['play', 'connect-four', '--web', '--players', 'human,bot.js']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('only the built-in bots')]);
});

it('names the file and line of a slip in the terminal too, and of no refusal', async () => {
  const { cwd } = writeGame('return sum.no.such;');
  const { stderr } = await parlour(['play', 'count.ts'], { cwd, input: 'down\nup\n' });
  expect(stderr).toMatch(/^Line 1: Count up\.\nLine 2: Cannot read .* \(sums\.ts:3\)\n/);
});

describeInBrowser('a game of your own', () => {
  const visit = setUpBrowser();

  it('is played, mended and reviewed, and its games outlive its module', async () => {
    const { cwd, save } = writeGame();
    const flags = ['--goal', '4', '--players', 'human,random,human'];
    const page = await visit((await serve(['play', 'count.ts', '--web', ...flags], cwd)).url);
    await button(page, 'up').click();
    await expect(page.getByText('The count is 2')).toBeVisible();
    await expect.poll(() => storedMoves(page)).toEqual(['up,up']);

    save('return sum +;');
    await expect(page.getByRole('alert')).toContainText('sums.ts:3:15');
    save('return sum.no.such;');
    await expect(notices(page)).toContainText(/sums\.ts:3:\d+: Cannot read/);
    // Only the hint's search, in the worker, looks this far ahead.
    save('if (sum === 3) throw new Error("Too high."); return sum + 1;');
    await yourTurn(page);
    await button(page, 'Hint').click();
    await expect(notices(page)).toContainText(/sums\.ts:3:\d+: Too high/);
    await Promise.all([page.waitForEvent('load'), save('return sum + 1;')]);
    await button(page, 'up').click();
    await expect(page.getByText('The count is 3')).toBeVisible();
    await button(page, 'up').click();
    await expect(result(page)).toBeVisible();

    await button(page, 'Settings').click();
    await button(page, 'Players: more').click();
    await page.getByText('Go first, with bots').click();
    await page.getByRole('switch', { name: 'Player 4 is a bot' }).uncheck();
    await button(page, 'Start a new game').click();
    await expect(page.getByText('Player 1 to move')).toBeVisible();

    await page.goto(new URL('#/history', page.url()).href);
    const backup = await downloadFrom(page, 'Export everything');
    expect(JSON.parse(backup).games.map(({ record }) => record.players.join())).toContain(
      'human,random,random,human',
    );
    await button(page, 'Review this game').click();
    await expect(page.getByText(/accuracy/i).first()).toBeVisible();

    const elsewhere = await visit('#/history');
    await importFile(elsewhere, backup);
    await expect(elsewhere.getByText('Imported 2 games.')).toBeVisible();
    expect(JSON.parse(await downloadFrom(elsewhere, 'Export this game')).moves).toHaveLength(4);
    await elsewhere.getByRole('link', { name: /^Count/ }).click();
    await expect(elsewhere.getByRole('alert')).toContainText('parlour play FILE --web');
  });

  it("shows nobody's card in the review of a hand that two people have yet to finish", async () => {
    const game = join(import.meta.dirname, '../../examples/kuhn-poker.ts');
    const { url } = await serve(['play', game, '--web', '--players', 'human,human'], scratchFolder());
    const page = await visit(`${url}&moves=check,bet`);
    await expect.poll(() => storedMoves(page)).toEqual(['check,bet']);
    await page.goto(new URL('#/history', page.url()).href);
    await button(page, 'Review this game').click();
    for (const narration of ['The antes are in.', 'Player 1 checks.', 'Player 2 bets.']) {
      await expect(page.getByText(narration)).toBeVisible();
      await expect(page.locator('[data-kind="card"]:empty')).toHaveCount(2);
      await page.keyboard.press('ArrowRight');
    }
  });

  it("has its place in a server's lobby, which leads to a room", async () => {
    const page = await visit((await serve(['serve', '--game', 'count.ts'], writeGame().cwd)).url);
    await page.getByRole('link', { name: 'Play Count' }).click();
    await expect(page.getByRole('radio', { name: 'Count' })).toBeChecked();
  });
});
