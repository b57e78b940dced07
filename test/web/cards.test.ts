import { it } from 'vitest';
import { centreOf, expect, PHONE, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';
import { answer, button, figure, pressKeys, yourTurn } from './page.ts';

const WHOLLY = { ratio: 1 };

async function tapAll(page, names) {
  for (const name of names) await button(page, name).tap();
}

describeInBrowser('FreeCell and 2048 on a phone', () => {
  const visit = setUpBrowser();

  it('keeps the cards that were tapped in through a missed card, a cancel and a reload', async () => {
    const page = await visit('#/solve/freecell', PHONE);
    await tapAll(page, ['Tap the cards in', 'jack', 'hearts', 'king', 'hearts', 'The rest are home']);
    await expect(page.getByText('Still missing: Q♥.')).toBeInViewport(WHOLLY);
    const keys = page.getByRole('group', { name: 'Cards' }).getByRole('button');
    const sides = await keys.evaluateAll((all) => all.flatMap((key) => [key.offsetWidth, key.offsetHeight]));
    expect(sides.filter((side) => side >= 44)).toHaveLength(40);

    await tapAll(page, [
      /^Column 2, row 1/,
      'Insert',
      'queen',
      'spades',
      /^Column 2, row 1/,
      'queen',
      'hearts',
      'Cancel',
    ]);
    await expect(page).toHaveURL(/freecell$/);
    await page.reload();
    await button(page, 'Undo').tap();
    await expect(page).toHaveURL(/JHQHKH/);
    await page.reload();
    await button(page, 'The rest are home').tap();
    await expect(answer(page)).toContainText('Solved in 3 moves.');
  });

  it('counts a solution in the same moves throughout, and undoes typing as one step', async () => {
    const page = await visit('#/solve/freecell?deal=617', PHONE);
    await expect(button(page, 'Next move')).toBeInViewport(WHOLLY);
    await expect(answer(page)).toContainText(/Solved in (\d+) moves\..*1 of \1: /);
    const deal = page.getByLabel('Deal number');
    await deal.fill('');
    await deal.pressSequentially('11982');
    await button(page, 'Undo').tap();
    await expect(deal).toHaveValue('617');
    await button(page, 'Redo').tap();
    await expect(deal).toHaveValue('11982');
  });

  it('still waits for the new tile after a reload, and undoes a slide', async () => {
    const page = await visit('#/solve/2048?board=0 0 0 0/0 0 0 0/0 0 0 0/0 0 2 0', PHONE);
    await button(page, 'Row 4, column 3: 2').tap();
    await expect(button(page, 'Left')).toBeInViewport(WHOLLY);
    await button(page, 'Left').tap();
    await expect(page).toHaveURL(/slid=a/);
    await page.reload();
    await expect(answer(page)).toContainText('Now tap where the new tile appeared.');
    await button(page, 'Undo').tap();
    await expect(button(page, 'Row 4, column 3: 2')).toBeVisible();
    await expect(button(page, 'Left')).toBeVisible();
  });

  it('counts each of several quick taps on different cards, and a burst of keys', async () => {
    const page = await visit('#/play/freecell?deal=1&autoplay=off', PHONE);
    await yourTurn(page);
    const points = await Promise.all(
      ['9C', '2H', '6H'].map((card) => centreOf(page.locator(`[data-card="${card}"]`))),
    );
    for (const { x, y } of points) await page.touchscreen.tap(x, y);
    await expect(figure(page, 'Moves')).toHaveText('3');
    await pressKeys(page, 'uu3c4d');
    await expect(button(page, 'Free cell d: six of hearts')).toBeVisible();
    await expect(figure(page, 'Moves')).toHaveText('3');
  });

  it('shows the guide with cards as large as the table allows, none of them hidden', async () => {
    const page = await visit('#/play/freecell?deal=1', PHONE);
    await button(page, 'How to play').tap();
    const boxOf = (card) => page.locator(`.lesson [data-card="${card}"]`).first().boundingBox();
    const [king, two] = [await boxOf('KC'), await boxOf('2H')];
    expect(king.width).toBeGreaterThan(35);
    expect(two.y - king.y).toBeGreaterThan(king.width / 2);
  });
});
