import { it } from 'vitest';
import { expect, PHONE, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';
import { button, storedMoves } from './page.ts';

describeInBrowser('the review of an unfinished game', () => {
  const visit = setUpBrowser();

  async function review(link, moves) {
    const page = await visit(link, PHONE);
    await expect.poll(() => storedMoves(page)).toEqual([moves]);
    await page.goto('#/history');
    await button(page, 'Review this game').click();
    return page;
  }

  it("keeps a friend's code, offers no trial against it, and counts as help", async () => {
    const page = await review('#/play/mastermind?players=human,human&moves=ypob,rrrr', 'ypob,rrrr');
    await expect(page.getByRole('region', { name: 'Moves' }).getByRole('listitem')).toHaveText([
      /a secret move/,
      /red red/,
    ]);
    await expect(button(page, 'Try a move')).toBeDisabled();
    await expect(button(page, 'Learn from your mistakes')).toHaveCount(0);
    await button(page, 'The end').click();
    await page.getByText('This is how the game stands.').waitFor();
    await expect(page.getByRole('main')).not.toContainText('yellow purple orange blue');
    await page.goBack();
    await page.getByText('Assisted', { exact: true }).waitFor();
  });

  it('shows none of the tiles to come', async () => {
    const page = await review('#/play/2048?board=0,2,0/0,0,0/0,0,0&moves=a', 'a');
    await expect(button(page, 'Try a move')).toBeDisabled();
  });

  it('comes back to the same move from a trial or a lesson, by any Back', async () => {
    const moves = '4,5,4,5,4,5,3';
    const page = await review(`#/play/connect-four?players=human,human&moves=${moves}`, moves);
    await button(page, /^Move 7/).click();
    await button(page, 'Previous move').click();
    for (const [opener, leave] of [
      ['Try a move', () => page.goBack()],
      ['Learn from your mistakes', () => button(page, 'Back to the review').click()],
      ['Try a move', () => page.reload().then(() => button(page, 'Review').click())],
    ]) {
      await button(page, opener).click();
      await button(page, 'Back to the review').waitFor();
      await leave();
      await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 6 of 7');
    }
    await page.goBack();
    await button(page, 'Review this game').waitFor();
  });
});
