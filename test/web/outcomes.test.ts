import { it } from 'vitest';
import { serve } from '../online/support.ts';
import { expect, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';
import {
  button,
  downloadFrom,
  exportRecord,
  figure,
  importFile,
  pressKeys,
  result,
  storedMoves,
  yourTurn,
} from './page.ts';

const rows = (page) => page.getByRole('list', { name: 'Saved games' }).getByRole('listitem');
const guess = (code) => [...code, 'Enter'];

async function play(page, keys) {
  await yourTurn(page);
  await pressKeys(page, keys);
  return page;
}

async function openTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

describeInBrowser('one outcome a game', () => {
  const visit = setUpBrowser();

  it('counts a game as helped once an export, a restart or its link could have shown the code', async () => {
    const link = '#/play/mastermind?code=rbgy&guesses=2&seed=again';
    const page = await play(await visit(link), guess('rrrr'));
    await expect.poll(() => storedMoves(page)).toEqual(['rrrr']);
    const history = await openTab(page, '#/history');
    expect(JSON.parse(await downloadFrom(history, 'Export this game')).assisted).toEqual({ secret: true });
    await play(page, guess('rbgy'));
    await expect(result(page)).toContainText('You won.With help');

    await page.goto('#/play/mastermind?code=gggg&guesses=1&seed=other');
    await play(page, guess('rrrr'));
    await expect(result(page)).toHaveText(/^You lost.Play again/);
    await button(page, 'More').click();
    await button(page, 'Restart').click();
    await play(page, guess('gggg'));
    await expect(result(page)).toContainText('You won.With help');

    const again = await play(await openTab(page, link), guess('rbgy'));
    await expect(result(again)).toContainText('You won.With help');
    await expect.poll(() => storedMoves(page)).toHaveLength(4);
    await history.reload();
    await expect(figure(history, 'Won')).toHaveText('3 · 75%');
    await expect(figure(history, 'Won unaided')).toHaveText('0');
  });

  it('counts the first result of a game that two tabs finish', async () => {
    const one = await play(await visit('#/play/mastermind?code=rbgy&guesses=2'), guess('rrrr'));
    await expect.poll(() => storedMoves(one)).toEqual(['rrrr']);
    const [same, other] = [await openTab(one, '#/play/mastermind'), await openTab(one, '#/play/mastermind')];
    await Promise.all([yourTurn(same), yourTurn(other)]);
    await play(one, guess('bbbb'));
    await expect.poll(() => storedMoves(one)).toEqual(['rrrr,bbbb']);
    await play(same, guess('bbbb'));
    await play(other, guess('rbgy'));
    await expect(result(other)).toContainText('With help');
    await expect.poll(() => storedMoves(one)).toEqual(['rrrr,bbbb', 'rrrr,rbgy']);
    await one.goto('#/history');
    await expect(figure(one, 'Finished')).toHaveText('1');
    await expect(figure(one, 'Won')).toHaveText('0 · 0%');
  });

  it('shows the code after a resignation, and keeps an online game as it ended, wherever it goes', async () => {
    const { url } = await serve();
    const ann = await visit(`${url}#/online/mastermind`);
    await ann.getByLabel('Your name').fill('Ann');
    await button(ann, 'Open a room').click();
    const link = await ann.getByLabel('Invitation link').inputValue();
    const bo = await visit(link);
    await bo.getByLabel('Your name').fill('Bo');
    await button(bo, 'Take the seat').click();
    await expect(ann.getByText('Choose a secret code.')).toBeVisible();
    await pressKeys(ann, guess('ypob'));
    await expect(bo.getByText('guesses left')).toBeVisible();
    await expect(bo.getByRole('main')).not.toContainText('yellow purple orange blue');
    await button(bo, 'Resign').click();
    await button(bo, 'Yes, resign').click();
    await expect(bo.getByRole('main')).toContainText('yellow purple orange blue');

    await expect.poll(() => storedMoves(ann)).toEqual(['ypob']);
    await ann.goto('#/history');
    await rows(ann).getByRole('link').click();
    await expect(result(ann)).toContainText('Bo resigned. You won.');
    const annsRecord = JSON.stringify(await exportRecord(ann));

    await expect.poll(() => storedMoves(bo)).toEqual(['ypob']);
    await bo.goto('#/history');
    await button(bo, 'Delete this game').click();
    await button(bo, 'Delete for good').press('Enter');
    await expect(rows(bo)).toHaveCount(0);
    await bo.goto(link);
    await expect(result(bo)).toContainText('You resigned. Ann won.');
    await bo.goto('#/history');
    await importFile(bo, annsRecord);
    await expect(bo.getByText('Imported 1 game.')).toBeVisible();
    await expect(rows(bo)).toHaveText([/Finished.*played by Ann and Bo/]);
    await expect(figure(bo, 'Finished')).toHaveText('0');
  });

  it("lets a lone record be a friend's", async () => {
    const page = await visit('#/history');
    const record = { format: 1, game: 'connect-four', options: {}, seed: '', moves: [...'1212121'] };
    await importFile(page, JSON.stringify({ ...record, players: ['human', 'hard'] }));
    await expect(figure(page, 'Finished')).toHaveText('1');
    await button(page, "It is a friend's").click();
    await expect(figure(page, 'Finished')).toHaveText('0');
    await rows(page).getByRole('link').click();
    await expect(result(page)).toContainText('A friend won.');
    await expect(page.locator('.confetti')).toHaveCount(0);
  });
});
