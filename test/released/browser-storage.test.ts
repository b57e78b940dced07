import { it } from 'vitest';
import { expect, setUpBrowser } from '../support/browser.ts';
import {
  loadReleasedStorage,
  RELEASED_DAY,
  RELEASED_GAMES,
  RELEASED_STORAGE,
} from '../support/released-storage.ts';
import { describeInBrowser } from '../support/requirements.ts';
import {
  button,
  downloadFrom,
  exportRecord,
  figure,
  importFile,
  result,
  storedMoves,
  yourTurn,
} from '../web/page.ts';

const records = new Map(RELEASED_STORAGE.records);
/** The history leaves out a game in which nobody has moved. */
const played = Object.values(RELEASED_GAMES).filter((id) => records.get(id).moves.length > 0);

describeInBrowser("the first release's browser storage", () => {
  const visit = setUpBrowser();

  it('has every game listed and opened, and keeps its preferences and daily streaks', async () => {
    const page = await visit('#/history', { prepare: loadReleasedStorage, timezoneId: 'UTC' });
    const rows = page.getByRole('list', { name: 'Saved games' }).getByRole('listitem');
    await expect(rows).toHaveCount(played.length);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

    await page.clock.setFixedTime(RELEASED_DAY);
    for (const id of played) {
      const { game, seed, moves, result: ending } = records.get(id);
      await rows.locator(`a[href*="${id}"]`).first().click();
      await (ending ? expect(result(page)).toBeVisible() : yourTurn(page));
      expect(await exportRecord(page)).toMatchObject({ game, seed, moves });
      await page.goto('#/history');
    }
    expect(await storedMoves(page)).toEqual([...records.values()].map(({ moves }) => moves.join()).sort());

    await page.goto('#/daily');
    for (const name of ['Connect Four', 'FreeCell']) {
      await expect(page.getByRole('listitem', { name })).toContainText('Streak: 1 day');
    }
  });

  it('has its races mended from their summaries, for good, and counts each game by its outcome', async () => {
    const page = await visit('#/history/2048', { prepare: loadReleasedStorage });
    const expectMended = async (at) => {
      await expect(figure(at, 'Won')).toHaveText('2 · 67%');
      await at.getByRole('link', { name: /Won.*against Bo/ }).click();
      await expect(result(at)).toContainText('The race is decided on score. You won.');
      await expect(button(at, 'Undo')).toBeDisabled();
    };
    const backup = await downloadFrom(page, 'Export everything');
    await expectMended(page);
    await page.goto('#/history/connect-four');
    await expect(figure(page, 'Shortest win')).toHaveText('4');
    await page.goto('#/history/mastermind');
    await expect(figure(page, 'Shortest win')).toHaveText('–');

    const elsewhere = await visit('#/history/2048');
    await importFile(elsewhere, backup);
    await expectMended(elsewhere);
  });
});
