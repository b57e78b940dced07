import AxeBuilder from '@axe-core/playwright';
import { expect as expectPage } from '@playwright/test';
import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/random.ts';
import { createPuzzle } from '../../src/games/connect-four/advice/puzzle.ts';
import { PHONE, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';

const shows = (page, text) => page.getByText(text).first().waitFor();
const press = (page, name) =>
  page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .first()
    .click();
const drop = (page, column) => press(page, new RegExp(`^Column ${column},`));

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
}

describeInBrowser('the coach on the page', () => {
  const visit = setUpBrowser();

  it('reviews a game from its end, tries other moves, and teaches its mistakes', async () => {
    const page = await visit('#/play/connect-four?players=human,human&moves=4,5,4,5,4,5,3', PHONE);
    await drop(page, 5);
    await press(page, 'Review');
    await press(page, /^Move 7, Red: column 3/);
    await shows(page, 'It turns a win into a loss, where column 4 wins now.');
    await page.getByRole('slider').focus();
    await page.keyboard.press('Home');
    await shows(page, '1. Red: column 4');
    await expectAccessible(page);

    await press(page, /^Move 7, Red/);
    await press(page, 'Try a move');
    await shows(page, 'Best now is column 4');
    await drop(page, 4);
    await shows(page, 'It wins the game.');
    await press(page, 'Review');

    await press(page, 'Learn from your mistakes');
    await shows(page, 'Find a better move.');
    while (!(await page.getByText('· move 7').count())) await press(page, 'Next');
    await expectPage(page.getByText('column 4')).toHaveCount(0);
    await drop(page, 1);
    await shows(page, 'There is better.');
    await press(page, 'Nudge');
    await shows(page, 'There is a win in one move.');
    await drop(page, 4);
    await shows(page, 'Well found.');
    await expectAccessible(page);

    await page.goto('#/history');
    await press(page, 'Review this game');
    await shows(page, 'The moments that mattered');
  });

  it("sets the day's puzzle that every other machine sets, and keeps the streak", async () => {
    const prepare = (context) => context.clock.setFixedTime(new Date('2027-03-01T12:00:00Z'));
    const page = await visit('#/daily', {
      prepare,
      timezoneId: 'UTC',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const card = page.getByRole('listitem', { name: 'Connect Four' });
    await shows(page, 'Make 2048 from the same tiles');
    await expectAccessible(page);

    for (const day of ['2027-03-01', '2027-03-02']) {
      await page.clock.setFixedTime(new Date(`${day}T12:00:00Z`));
      await page.goto('#/puzzle/connect-four');
      const { solution, moves } = await createPuzzle(createRandom(`daily ${day}`), 'medium');
      const isOpen = (column) => moves.filter((move) => move === column).length < 6;
      await drop(
        page,
        [...'1234567'].find((column) => column !== solution.move && isOpen(column)),
      );
      await shows(page, '2 tries left');
      await drop(page, solution.move);
      await shows(page, 'Solved in 2 tries');
      await page.getByRole('link', { name: 'Streak and share' }).click();
    }
    await card.getByText('Streak: 2 days').waitFor();
    await card.getByRole('button', { name: 'Share' }).click();
    await shows(page, 'Your result is copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      'Parlour 2027-03-02 · Connect Four\n🟥🟩 Solved in 2 tries\n2 days in a row',
    );
  });

  it("counts a win of the day's deal", async () => {
    const page = await visit('#/daily');
    const card = page.getByRole('listitem', { name: 'FreeCell' });
    await card.getByText(/Par is \d+ moves/).waitFor();
    await card.getByRole('button', { name: 'Play' }).click();
    await page.waitForURL(/play\/freecell\?deal=\d+/);
    const { solve } = await import('../../dist/freecell.js');
    const { moves } = await solve({ deal: Number(/deal=(\d+)/.exec(page.url())[1]) });
    await page.goto(`${page.url()}&moves=${moves.slice(0, -1).join()}`);
    await press(page, /^Finish/);
    await shows(page, 'You won.');
    await page.goto('#/daily');
    await card.getByText(`Won in ${moves.length} moves, par ${moves.length}`).waitFor();
    await card.getByText('Streak: 1 day').waitFor();
  });
});
