import { it } from 'vitest';
import { expect, PHONE, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';
import { answer, button, exportRecord, pressKeys, spoken, yourTurn } from './page.ts';

const guesses = (page) => page.getByRole('list', { name: 'Guesses' });
const group = (page, name) => page.getByRole('group', { name });
const inSight = (locator) => expect(locator).toBeInViewport({ ratio: 1 });

describeInBrowser('Connect Four and Mastermind on the page', () => {
  const visit = setUpBrowser();

  it('drops where the disc hangs, and counts columns as the reader does', async () => {
    const page = await visit('#/play/connect-four?players=human,human&connect=5');
    await yourTurn(page);
    await page.keyboard.press('Enter');
    await expect(spoken(page)).toContainText('played column 4, row 1');
    await page.keyboard.press('ArrowLeft');
    await button(page, /^Column 7,/).hover();
    await page.keyboard.press('Enter');
    await expect(spoken(page)).toContainText('played column 7, row 1');

    await button(page, 'How to play').click();
    await expect(page.getByRole('dialog')).toContainText('The first with 5 in a line wins');
    await button(page, 'Close').click();
    await button(page, 'Settings').click();
    await page.getByLabel('Count the columns from 0').check();
    await button(page, 'Close').click();
    await pressKeys(page, '07');
    await expect(spoken(page)).toContainText('played column 0, row 1');
    await expect(page.getByText('There is no column 7. The columns are 0 to 6.')).toBeVisible();
    expect((await exportRecord(page)).moves).toEqual(['4', '7', '1']);

    await page.goto('#/solve/connect-four?moves=121212');
    await page.reload();
    await expect(answer(page)).toContainText('Column 0. Wins now.');
    await button(page, /^Column 6,/).dblclick();
    await expect(page).toHaveURL(/moves=0101016&zeroBased=true/);
    await button(page, 'Undo').click();
    await expect(answer(page)).toContainText('Column 0. Wins now.');

    await page.goto('#/play/connect-four?players=human,human&moves=4,5,4,5,4,5,3,5');
    await button(page, 'Review').click();
    await button(page, /^Move 7, Red: column 2/).click();
    await expect(page.getByText('where column 3 wins now.')).toBeVisible();
    await expect(page.getByText('The opponent wins in column 4, row 4, after 4.')).toBeVisible();
    await button(page, 'Try a move').click();
    await expect(page.getByText(/^Red is to move.*Best now is column 3/)).toBeVisible();
  });

  it('keeps the colours of a grid that yellow began, with its answer in sight on a phone', async () => {
    const grid = '......./......./......./......./...R.../...YY..';
    const page = await visit(`#/solve/connect-four?moves=${grid}&zeroBased=true`, PHONE);
    await expect(answer(page)).toContainText('Red is to move');
    await expect(button(page, /^Column 3, from the bottom yellow, red/)).toBeVisible();
    await inSight(button(page, 'Next move'));
    await inSight(answer(page).getByText(/^Column \d\./));
    await button(page, /^Column 0,/).tap();
    await expect(answer(page)).toContainText('Yellow is to move, and wins');
    await expect(answer(page)).toContainText(/Column [25]\. Makes two threats, in columns (1 and 5|2 and 6)/);
    await expect(button(page, /^Column 0, from the bottom red/)).toBeVisible();
  });

  it('keeps a half-filled guess but never a code, and checks on Enter whatever was clicked', async () => {
    const page = await visit('#/play/mastermind?players=human,human');
    await expect(button(page, 'Set code')).toBeVisible();
    await pressKeys(page, 'rbgy');
    expect(await page.evaluate(() => sessionStorage.getItem('parlour-row'))).toBeNull();
    await page.keyboard.press('Enter');
    await expect(button(page, 'Check')).toBeVisible();
    await pressKeys(page, 'rg');
    await button(page, 'Settings').click();
    await page.getByLabel('Red-white').check();
    await button(page, 'Close').click();
    await page.reload();
    await button(page, 'Peg 2, green').click();
    for (const colour of ['Green', 'Orange', 'Purple']) await button(page, colour).click();
    await page.keyboard.press('Enter');
    await expect(guesses(page)).toContainText('red green orange purple: 1 red, 1 white');
    await expect(page.locator('[data-pin="red"]')).toHaveCount(1);

    await button(page, 'Settings').click();
    await page.getByLabel("Break the computer's code").check();
    await group(page, /^Colours in play/)
      .getByLabel('Cyan')
      .click();
    await page.getByText('More options').click();
    for (const colour of ['Cyan', 'Red', 'Blue', 'Green'])
      await group(page, 'The code to break').getByLabel(colour, { exact: true }).click();
    await button(page, 'Start a new game').click();
    await expect(page.getByText('4 pegs, 7 colours')).toBeVisible();
    await pressKeys(page, [...'crbg', 'Enter']);
    await expect(guesses(page)).toContainText('cyan red blue green: 4 red, 0 white');
  });

  it('records the guess on the board and the chosen pins, with one button in sight on a phone', async () => {
    const page = await visit('#/solve/mastermind?strategy=knuth', PHONE);
    await inSight(button(page, 'Add this clue'));
    await group(page, 'White pins').getByLabel('2').tap();
    for (const colour of ['Green', 'Yellow', 'Purple', 'Orange'])
      await group(page, /^Colours$/)
        .getByLabel(colour)
        .tap();
    await expect(button(page, 'Check')).toHaveCount(0);
    await button(page, 'Add this clue').tap();
    await expect(page.getByLabel('Clues, one a line')).toHaveValue('gypo=0,2');
    await expect(group(page, 'White pins').getByLabel('0')).toBeChecked();
    await button(page, 'Undo').tap();
    await expect(answer(page)).toContainText('1,296 codes fit.');
  });
});
