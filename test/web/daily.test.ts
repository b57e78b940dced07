import { it } from 'vitest';
import { createRandom } from '../../src/core/random.ts';
import { createPuzzle } from '../../src/games/connect-four/advice/puzzle.ts';
import { expect, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';
import { button, importFile, pressKeys, result, spoken, yourTurn } from './page.ts';

const [DAY, NEXT_DAY] = ['2027-03-01', '2027-03-02'];
const noon = (day) => new Date(`${day}T12:00:00Z`);
const card = (page, name) => page.getByRole('listitem', { name });

async function importEntry(page, key, value) {
  const entries = [{ shelf: 'daily', key, value, updatedAt: noon('2030-01-01').getTime() }];
  await page.goto('#/history');
  await importFile(page, JSON.stringify({ backup: 1, games: [], entries }));
  await expect(page.getByText('Imported 0 games')).toBeVisible();
}

describeInBrowser('the daily challenges', () => {
  const visit = setUpBrowser();
  const settings = { timezoneId: 'UTC', prepare: (context) => context.clock.setFixedTime(noon(DAY)) };

  it('give three tries in all, whatever tabs, reloads and imports there are, and turn over at midnight', async () => {
    const { solution, moves } = await createPuzzle(createRandom(`daily ${DAY}`), 'medium');
    const isOpen = (column) => moves.filter((move) => move === column).length < 6;
    const wrong = [...'1234567'].find((column) => column !== solution.move && isOpen(column));
    const column = (page, move) => button(page, new RegExp(`^Column ${move},`));
    const page = await visit('#/puzzle/connect-four', settings);
    const other = await page.context().newPage();
    await other.goto('#/puzzle/connect-four');
    await expect(other.getByText('3 tries left')).toBeVisible();

    await column(page, wrong).dblclick();
    await expect(page.getByText('2 tries left')).toBeVisible();
    await page.reload();
    await expect(page.getByText('2 tries left')).toBeVisible();
    await pressKeys(page, [wrong, wrong]);
    await expect(page.getByText('Not solved')).toBeVisible();
    await column(other, solution.move).click();
    await expect(other.getByText('Not solved')).toBeVisible();
    await importEntry(page, `${DAY} connect-four`, { isOver: true, isWon: true, count: 1 });

    await page.goto('#/daily');
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await button(card(page, 'Connect Four'), 'Share').click();
    await expect(page.getByLabel('Your result')).toHaveValue(
      `Parlour ${DAY} · Connect Four\n🟥🟥🟥 Not solved`,
    );
    await page.clock.setFixedTime(noon(NEXT_DAY));
    await expect(card(page, 'Connect Four')).toContainText('3 tries left');
  });

  it('name a game and its par, and count it for its own day when it is won, and goes on, a day later', async () => {
    const page = await visit('#/', settings);
    const board = '512 512 1024/0 0 0/0 0 0';
    const start = { options: { board }, seed: 'short' };
    await importEntry(page, `${DAY} 2048`, { isOver: false, isWon: false, count: 0, par: 2, start });
    await page.goto(`#/play/2048?board=${board}&seed=short`);
    await expect(page.getByText(`Daily ${DAY} · par 2`)).toBeVisible();
    await pressKeys(page, 'aa');
    await expect(result(page)).toContainText('Won in 2 moves, par 2.');
    await button(page, 'Replay the daily').click();
    await expect(page.getByText(`Daily ${DAY} · par 2`)).toBeVisible();

    await page.clock.setFixedTime(noon(NEXT_DAY));
    await importEntry(page, `${NEXT_DAY} 2048`, { isOver: false, isWon: false, count: 0, par: 2, start });
    await page.goto(`#/play/2048?board=${board}&seed=short&undo=on`);
    await yourTurn(page);
    await pressKeys(page, 'aua');
    await page.clock.setFixedTime(noon('2027-03-03'));
    await pressKeys(page, 'a');
    await expect(result(page)).toContainText('Won in 2 moves, par 2, with help');
    await expect(button(page, 'Leave the daily')).toBeVisible();
    await button(page, 'Keep going').click();
    await pressKeys(page, 's');
    await expect(spoken(page)).toContainText('You slid down');
    await page.goto('#/daily');
    await expect(card(page, '2048')).toContainText('Streak: 2 days');
  });

  it('give back a day that was marked as lost, if the history has its win', async () => {
    const page = await visit('#/history', settings);
    const start = { options: { board: '1024 1024 0/0 0 0/0 0 0' }, seed: 'short' };
    const options = { ...start.options, endless: true };
    const record = {
      format: 1,
      game: '2048',
      ...start,
      options,
      moves: ['a', 's'],
      startedAt: noon('2027-02-28'),
    };
    await importFile(page, JSON.stringify({ ...record, players: ['human'] }));
    await expect(page.getByText('Imported 1 game')).toBeVisible();
    await importEntry(page, '2027-02-28 2048', { isOver: true, isWon: false, count: 0, par: 1, start });
    await page.goto('#/daily');
    await expect(card(page, '2048')).toContainText('Streak: 1 day');
  });
});
