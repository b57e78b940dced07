import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { expect as expectPage, launchBrowser } from './support/browser.ts';
import { parlour, scratchFolder } from './support/cli.ts';
import { describeInBrowser } from './support/requirements.ts';

const KUHN = fileURLToPath(new URL('../examples/kuhn-poker.ts', import.meta.url));

async function arena(files, words) {
  const cwd = scratchFolder();
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  const { json } = await parlour(['arena', ...words, '--seed', '1', '--threads', '1', '--json'], { cwd });
  return {
    ...json[0],
    cwd,
    ranked: json[0].bots.toSorted((a, b) => a.rank - b.rank).map(({ name }) => name),
  };
}

const bot = (choose) => `export default { chooseMove: ({ board, seat, moves, random }) => ${choose} };`;

/** Each seat names 0, 1 or 2 in secret. */
const picking = (parts) => `export default {
  id: 'pick', name: 'Pick', seats: 3, startGame: () => [], getTurn: (picks) => picks.length % 3,
  getMoves: (picks) => (picks.length < 3 ? ['0', '1', '2'] : []), makeMove: (picks, move) => [...picks, +move],
  getBoard: (picks) => picks.map((pick) => (picks.length < 3 ? '<b>' : pick)),
  secrets: { hidesMove: () => true, imagine: (board) => board.map(() => 0) }, ${parts} };`;
const PICKERS = { 'low.mjs': bot("'0'"), 'high.mjs': bot("'2'") };

it('ranks and tests poker bots by their chips, though the better one loses more hands', async () => {
  const equilibrium = bot(`{
    const odds = board.moves.at(-1) === 'bet' ? { jack: 0, queen: 1 / 3, king: 1 }
      : seat === 0 ? { jack: 0, queen: 0, king: 0 } : { jack: 1 / 3, queen: 0, king: 1 };
    return [...moves][Number(random.float() < odds[board.cards[seat]])];
  }`);
  const files = { 'equilibrium.mjs': equilibrium, 'bold.mjs': bot('[...moves][1]') };
  const { sprt, ranked, bots } = await arena(files, [KUHN, ...Object.keys(files), '--sprt', '0,30']);
  expect([sprt.verdict, ...ranked]).toEqual(['H1', 'equilibrium', 'bold']);
  expect(bots[0].wins).toBeLessThan(bots[0].losses);
  expect(bots[0].elo.value).toBeGreaterThan(0);
});

it('lets no bot save its chips by forfeiting', async () => {
  const { bots } = await arena({ 'quit.mjs': bot("'no'") }, [KUHN, 'quit.mjs', 'random', '--games', '10']);
  expect(bots[0].meanScore).toBeLessThanOrEqual(-1);
});

it("ranks a team's bots by how it does with them, and not for a partner's forfeit", async () => {
  const game =
    picking(`cooperative: true, playsFor: 'score', getScore: (picks) => picks.reduce((a, b) => a + b, 0),
    getState: (picks) => (picks.length < 3 ? 'ongoing' : 'won')`);
  const files = { 'game.mjs': game, ...PICKERS, 'quit.mjs': bot('board.no.move') };
  const { ranked, bots } = await arena(files, [
    'game.mjs',
    'low.mjs',
    'high.mjs',
    'random',
    'random',
    'quit.mjs',
  ]);
  expect([ranked[0], ...ranked.slice(3)]).toEqual(['high', 'low', 'quit']);
  expect(bots[1].rating.value).toBeGreaterThan(3);
});

describeInBrowser('the report', () => {
  it('ranks a table of three, and replays its games with sealed moves unsaid', async () => {
    const game = picking(`getState: (picks, seat) =>
      picks.length < 3 ? 'ongoing' : picks[seat] === Math.max(...picks) ? 'won' : 'lost'`);
    const words = ['game.mjs', 'low.mjs', 'random', 'high.mjs', '--games', '12', '--html', 'a.html'];
    const { ranked, cwd } = await arena({ 'game.mjs': game, ...PICKERS }, words);
    expect(ranked).toEqual(['high', 'random', 'low']);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(join(cwd, 'a.html')).href);
    await expectPage(page.locator('table').first().locator('td.name')).toHaveText(ranked);
    await page.getByTitle('high and low').click();
    await expectPage(page.locator('#games option')).toHaveCount(12);
    await expectPage(page.locator('#caption')).toContainText('Move 0 of 3');
    await page.keyboard.press('ArrowRight');
    await expectPage(page.locator('#caption')).toContainText('(seat 0) made a secret move.');
    await expectPage(page.locator('#board')).toHaveText('["<b>"]');
    await page.getByLabel('Move', { exact: true }).fill('3');
    await expectPage(page.locator('#ending')).toContainText(/high \(seat \d\).* won/i);
  });
});
