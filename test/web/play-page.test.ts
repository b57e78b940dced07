import { it } from 'vitest';
import { Match } from '../../src/core/match.ts';
import { game2048 } from '../../src/games/2048/rules/game.ts';
import { expect, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';
import {
  button,
  exportRecord,
  figure,
  notices,
  pressKeys,
  readStored,
  result,
  storedMoves,
  yourTurn,
} from './page.ts';

const TWO_PLAYERS = '#/play/connect-four?players=human,human';
const moveList = (page) => page.getByRole('region', { name: 'Move list' });
const expectStored = (page, games) => expect.poll(() => storedMoves(page)).toEqual(games);

/** Lets a test reach the page's connections and sounds, as only the browser otherwise can. */
function watchBrowser() {
  if (!isSecureContext) return;
  const seen = { connections: [], persists: 0, notes: 0, audio: 'running' };
  Object.assign(window, { seen });
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    seen.connections.push(this);
    return transaction.apply(this, given);
  };
  navigator.storage.persist = async () => ++seen.persists > 0;
  Object.defineProperty(AudioContext.prototype, 'state', { get: () => seen.audio });
  AudioContext.prototype.resume = async () => void Object.assign(seen, { audio: 'running' });
  OscillatorNode.prototype.start = () => seen.notes++;
  OscillatorNode.prototype.stop = () => {};
}

describeInBrowser('the play page', () => {
  const visit = setUpBrowser();

  it('keeps a game in the lobby after New and a link, and redo and a pause after a reload', async () => {
    const page = await visit(TWO_PLAYERS);
    await yourTurn(page);
    await pressKeys(page, '123u');
    await expectStored(page, ['1,2']);
    await button(page, 'New').click();
    await expectStored(page, ['', '1,2']);
    await page.goto(`${TWO_PLAYERS}&moves=7`);
    await expectStored(page, ['', '1,2', '7']);
    await page.goto('#/');
    await expect(page.getByText('2 moves played')).toBeVisible();
    await page.getByRole('link', { name: 'Resume Connect Four' }).click();
    await yourTurn(page);
    await page.reload();
    await button(page, 'Redo').click();
    await expect(button(page, 'Column 3, from the bottom red')).toBeVisible();

    await page.goto('#/play/2048?players=random&size=8');
    await button(page, 'Pause').click();
    await expect
      .poll(() => readStored(page, 'games'))
      .toContainEqual(expect.objectContaining({ isPaused: true }));
    await page.reload();
    await expect(page.getByText('Paused.')).toBeVisible();
  });

  it('saves on after the browser closes its database, asks to keep it, and sounds after an interruption', async () => {
    const page = await visit(TWO_PLAYERS, { prepare: (context) => context.addInitScript(watchBrowser) });
    await yourTurn(page);
    await pressKeys(page, '1');
    await expectStored(page, ['1']);
    await page.evaluate(() => {
      for (const connection of seen.connections) connection.close();
      Object.assign(seen, { audio: 'interrupted', notes: 0 });
    });
    await pressKeys(page, '2');
    await expectStored(page, ['1,2']);
    expect(await page.evaluate(() => [seen.persists, seen.audio, seen.notes > 0])).toEqual([
      0,
      'running',
      true,
    ]);
    await pressKeys(page, '12121');
    await expectStored(page, ['1,2,1,2,1,2,1']);
    expect(await page.evaluate(() => seen.persists)).toBe(1);
    await expect(notices(page)).toBeEmpty();
  });

  it('looks back without changing the game, losing a half-filled row or listing a secret', async () => {
    const page = await visit('#/play/mastermind?players=human,human&guesses=2');
    await yourTurn(page);
    await pressKeys(page, [...'pppp', 'Enter', ...'rrbb', 'Enter', 'g', 'Enter']);
    await expect(page.getByText('The row needs 3 more pegs.')).toBeVisible();
    await button(page, 'Yellow').click();
    await expect(page.getByText('The row needs')).toHaveCount(0);
    await expect(moveList(page).getByRole('listitem')).toHaveText(['1 a secret move', '2 red red blue blue']);

    await button(page, '1 a secret move').click();
    await expect(page.getByRole('list', { name: 'The code' })).toContainText('Hidden code');
    await pressKeys(page, ['r', 'r', 'Enter', ',']);
    await expect(page.getByText('Looking back at the start.')).toBeVisible();
    await pressKeys(page, '..');
    await expect(button(page, 'Peg 2, yellow')).toBeVisible();
    await expect(button(page, 'Peg 3, empty')).toBeVisible();
    await pressKeys(page, ['g', 'g', 'Enter']);
    await expect(result(page)).toBeVisible();
    await expect(moveList(page)).toContainText('purple purple purple purple');
    const { moves, assisted } = await exportRecord(page);
    expect([moves, assisted]).toEqual([['pppp', 'rrbb', 'gygg'], undefined]);
  });

  it('lists only a part of a long game, and reaches all of it', async () => {
    const match = new Match(game2048, { seed: 'long', options: { size: 8 } });
    while (match.moveCount < 500) match.makeMove([...match.getMoves()].at(-1));
    const page = await visit(`#/play/2048?size=8&seed=long&moves=${match.record.moves}`);
    await expect(moveList(page).locator('[aria-current="true"]')).toContainText('500');
    expect(await moveList(page).getByRole('listitem').count()).toBeLessThan(125);
    await button(page, 'Start').click();
    await expect(figure(page, 'Score')).toHaveText('0');
    await button(page, 'Later moves').click();
    await expect(page.getByText('Looking back at move 81 of 500.')).toBeVisible();
  });
});
