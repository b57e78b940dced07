import { it } from 'vitest';
import { centreOf, DESKTOP, doubleTap, expect, PHONE, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';
import { button, exportRecord, figure, pressKeys, result, yourTurn } from './page.ts';

describeInBrowser('a double tap', () => {
  const visit = setUpBrowser();

  it.each([
    ['finger', PHONE, doubleTap],
    ['mouse', DESKTOP, (page, { x, y }) => page.mouse.dblclick(x, y)],
  ])('by %s does one thing, unless the control is one that repeats', async (_, device, tapTwice) => {
    const page = await visit('#/play/connect-four?players=human,human', device);
    const twice = async (locator) => tapTwice(page, await centreOf(locator));
    await twice(button(page, /^Column 1,/));
    await twice(button(page, /^Column 2,/));
    await pressKeys(page, '333');
    await twice(button(page, 'Undo'));
    expect((await exportRecord(page)).moves).toEqual(['1', '2', '3']);
    await twice(button(page, 'Settings'));
    await expect(page.getByRole('dialog')).toBeVisible();

    await page.goto('#/play/freecell?deal=1&autoplay=off');
    const { x, y } = await page.locator('[data-card="6S"]').boundingBox();
    await tapTwice(page, { x: x + 10, y: y + 5 });
    await expect(figure(page, 'Moves')).toHaveText('1');

    const board = 'Foundations: H-J C-K D-K S-K\n: KH QH\n:\n:\n:\n:\n:\n:\n:';
    await page.goto(`#/play/freecell?autoplay=off&board=${encodeURIComponent(board)}`);
    await twice(button(page, 'Finish'));
    expect((await exportRecord(page)).moves).toHaveLength(2);
    await expect(result(page)).toContainText('You won.');

    await page.goto('#/play/mastermind?code=gggg');
    await yourTurn(page);
    await twice(button(page, 'Red'));
    await twice(button(page, 'Blue'));
    await twice(button(page, 'Check'));
    await expect(page.getByText('The row needs')).toHaveCount(0);
    expect((await exportRecord(page)).moves).toEqual(['rrbb']);
  });
});
