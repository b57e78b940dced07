import { describe, it } from 'vitest';
import { Match } from '../../src/core/match.ts';
import { game2048 } from '../../src/games/2048/rules/game.ts';
import { groupSteps } from '../../src/games/freecell/notation/report.ts';
import { dealCards } from '../../src/games/freecell/rules/board.ts';
import { solve } from '../../src/games/freecell/solver/solve.ts';
import { centreOf, dragFinger, dragMouse, expect, PHONE, setUpBrowser } from '../support/browser.ts';
import { describeInBrowser } from '../support/requirements.ts';
import { button, exportRecord, figure, pressKeys, result, spoken, yourTurn } from './page.ts';

describeInBrowser('playing to the end', () => {
  const visit = setUpBrowser();

  describe('Mastermind', () => {
    it('takes pegs that are tapped, dragged, copied and typed, and says why it refuses a row', async () => {
      const page = await visit('#/play/mastermind?code=rbgy&repeats=off', PHONE);
      for (const colour of ['Blue', 'Red', 'Red']) await button(page, colour).tap();
      await button(page, 'Check').tap();
      await expect(page.getByText('The row needs 1 more peg.')).toBeVisible();
      await button(page, 'Yellow').tap();
      await button(page, 'Check').tap();
      await expect(page.getByText('the guess repeats red')).toBeVisible();

      await dragFinger(
        page,
        await centreOf(button(page, 'Green')),
        await centreOf(button(page, 'Peg 3, red')),
      );
      await expect(button(page, 'Peg 3, green')).toBeVisible();
      await pressKeys(page, ['r', 'Enter']);
      await expect(spoken(page)).toContainText('You guessed blue red green yellow: 2 black, 2 white.');

      await button(page, 'Copy the last row').click();
      await dragMouse(
        page,
        await centreOf(button(page, 'Peg 1, blue')),
        await centreOf(button(page, 'Peg 2, red')),
      );
      await button(page, 'Check').click();
      await expect(result(page)).toContainText('You won.');
    });

    it("never shows or says a friend's code until the game is lost", async () => {
      const page = await visit('#/play/mastermind?players=human,human&guesses=1');
      await yourTurn(page);
      await pressKeys(page, '5555');
      await expect(button(page, 'Peg 4, covered')).toBeVisible();
      await expect(page.locator('.decoder-board [data-colour="p"]')).toHaveCount(0);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('list', { name: 'The code' })).toContainText('Hidden code');
      await expect(spoken(page)).not.toContainText('purple');
      await expect(button(page, 'Undo')).toBeDisabled();
      await pressKeys(page, [...'rrbb', 'Enter']);
      await expect(result(page)).toContainText('The code maker won.');
      await expect(page.getByRole('list', { name: 'The code' })).toContainText('purple purple purple purple');
    });

    it('lets the computer break your code, set up from the settings, and counts the codes left', async () => {
      const page = await visit('#/play/mastermind');
      await button(page, 'Settings').click();
      await page.getByLabel('Show how many codes are left').check();
      await expect(page.getByText('1,296 codes left')).toBeVisible();
      await page.getByLabel('Have the computer break yours').check();
      await page.getByLabel('Knuth').check();
      await button(page, 'Start a new game').click();
      await expect(page.getByText('Choose a secret code.')).toBeVisible();
      await pressKeys(page, [...'rrbb', 'Enter']);
      await expect(result(page)).toContainText('The knuth bot won.');
    });
  });

  describe('Connect Four', () => {
    it('is played by tap and by key, refuses a full column and marks the line', async () => {
      const page = await visit('#/play/connect-four?players=human,human&rows=4', PHONE);
      for (let disc = 0; disc < 5; disc++)
        await button(page, /^Column 1,/).tap({ position: { x: 20, y: 20 + disc * 30 } });
      await expect(page.getByText('Column 1 is full.')).toBeVisible();
      await pressKeys(page, ['ArrowRight', 'Enter', 'Enter', '3', 'ArrowDown', '4']);
      await expect(result(page)).toContainText('Red won.');
      await expect(spoken(page)).toContainText('Red played column 4, row 1.Red won.');
      await expect(page.locator('[data-kind="winning"]')).toHaveCount(4);
    });

    it("takes a bot's reply back with the move, and gives a hint with its reason", async () => {
      const page = await visit('#/play/connect-four?players=human,best&moves=1,7,1,7,1');
      await expect(spoken(page)).toContainText('The best bot played column 1, row 4.');
      await button(page, 'Undo').click();
      await expect(button(page, 'Column 1, from the bottom red, red')).toBeVisible();
      await button(page, 'Redo').click();
      await button(page, /^Column 2,/).click();
      await expect(button(page, 'Undo')).toBeEnabled();
      await yourTurn(page);
      await button(page, 'Hint').click();
      await expect(button(page, 'Play it')).toBeVisible();
      await expect(page.locator('.status').getByRole('status')).toContainText(/^Column \d\. .*(Red|block)/);
      await expect(page.locator('[data-kind="suggested"]')).toHaveCount(1);
      expect((await exportRecord(page)).assisted).toEqual({ undo: true, hints: true });
    });

    it("shows each column's result and who is winning, if asked", async () => {
      const page = await visit('#/play/connect-four?players=human,human&rows=4&columns=5&moves=3,3,4,4');
      await button(page, 'Settings').click();
      await page.getByLabel("Show each column's result").check();
      await button(page, 'Close').click();
      await expect(button(page, 'Column 2, empty: win in 2')).toBeVisible();
      await expect(page.getByText('Red is winning')).toBeVisible();
    });

    it('plays two bots to the end at the chosen speed', async () => {
      const page = await visit('#/play/connect-four?players=random,random&rows=4&columns=4');
      await page.getByLabel('Flat out').check();
      await expect(result(page)).toContainText(/won|draw/);
    });
  });

  describe('FreeCell', () => {
    /** Near its top, which shows even when it is covered. */
    async function gripOf(locator) {
      const { x, y, width } = await locator.boundingBox();
      return { x: x + width / 2, y: y + 8 };
    }
    const card = (page, name) => page.locator(`[data-card="${name}"]`);
    const PLACES = { F: /^Free cell .: empty/, S: /^Clubs stack/, 0: /^Column .: empty/ };

    it('is won by dragging cards and runs, and finishes by itself', async () => {
      const start = dealCards(1);
      const page = await visit('#/play/freecell?deal=1&autoplay=off');
      for (const { cards, target } of groupSteps(start, (await solve({ deal: 1 })).moves)) {
        if (await button(page, 'Finish').isVisible()) break;
        const place = PLACES[target] ? button(page, PLACES[target]).last() : card(page, target);
        await dragMouse(page, await gripOf(card(page, cards[0])), await gripOf(place));
      }
      await button(page, 'Finish').click();
      await expect(result(page)).toContainText('You won.');
    });

    it('leaves a card where a finger dropped it, even after a reload, and makes the sensible move on a tap', async () => {
      const page = await visit('#/play/freecell?deal=1', PHONE);
      await dragFinger(page, await gripOf(card(page, '6S')), await gripOf(button(page, /^Free cell c/)));
      await expect(button(page, 'Free cell c: six of spades')).toBeVisible();
      await card(page, '9C').tap();
      await expect(spoken(page)).toContainText('You moved the nine of clubs to a free cell');
      await dragMouse(page, await gripOf(card(page, '6D')), await gripOf(card(page, '2H')));
      await expect(page.getByText('The six of diamonds goes on a black seven')).toBeVisible();
      await page.reload();
      await expect(button(page, 'Free cell c: six of spades')).toBeVisible();
    });

    it('is won by keyboard alone', async () => {
      const board = 'Foundations: H-T C-K D-K S-J\n: JH KS QH\n: QS KH\n:\n:\n:\n:\n:\n:';
      const page = await visit(`#/play/freecell?autoplay=off&board=${encodeURIComponent(board)}`);
      await yourTurn(page);
      await pressKeys(page, ['1', 'ArrowUp', '5']);
      await expect(button(page, 'Column 5: king of spades, queen of hearts')).toBeVisible();
      await pressKeys(page, [...'1h5h2h', '2', '2', '5', 'h']);
      await expect(result(page)).toContainText('You won.');
    });

    it('says when the game can no longer be won, and goes back to where it could', async () => {
      const page = await visit(`#/play/freecell?deal=1&moves=6S F,6D F,3S F,4C F`);
      await button(page, 'Settings').click();
      await page.getByLabel('Show whether the game can still be won').check();
      await button(page, 'Close').click();
      await button(page, 'Back to last winnable').click();
      await expect(page.getByText('Still winnable')).toBeVisible();
      await expect(figure(page, 'Moves')).toHaveText(/^[1-3]$/);
    });
  });

  describe('2048', () => {
    it('drops none of a burst of keys, and is played until it is lost', async () => {
      const match = new Match(game2048, { seed: 'burst', options: { size: 3 } });
      const keys = [];
      for (let turn = 0; !match.isOver; turn++) {
        const move = 'wasd'[turn % 4];
        keys.push(
          turn % 8 < 4 ? move : { w: 'ArrowUp', a: 'ArrowLeft', s: 'ArrowDown', d: 'ArrowRight' }[move],
        );
        if ([...match.getMoves()].includes(move)) match.makeMove(move);
      }
      const page = await visit('#/play/2048?size=3&seed=burst', { reducedMotion: 'no-preference' });
      await yourTurn(page);
      await Promise.all(keys.map((key) => page.keyboard.press(key)));
      await expect(result(page)).toContainText('You lost.');
      expect((await exportRecord(page)).moves).toEqual(match.record.moves);
      await button(page, 'Play again').click();
      await expect(figure(page, 'Score')).toHaveText('0');
      await expect(figure(page, 'Best')).toHaveText(String(match.getScore()));
    });

    it('is won by a swipe that starts off the board, and offers to go on', async () => {
      const page = await visit('#/play/2048?board=1024 0 0/1024 0 0/0 0 0&undo=off', PHONE);
      await yourTurn(page);
      await dragFinger(page, { x: 180, y: 60 }, { x: 185, y: 160 });
      await expect(result(page)).toContainText('You won.');
      await expect(button(page, 'Undo')).toBeDisabled();
      await button(page, 'Keep going').tap();
      await dragFinger(page, { x: 100, y: 550 }, { x: 250, y: 550 });
      await expect(spoken(page)).toContainText('You slid right');
      expect(await exportRecord(page)).toMatchObject({ moves: ['s', 'd'], options: { endless: true } });
    });
  });
});
