import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dealCards } from '../../../../games/freecell/rules/board.ts';
import { DECK } from '../../../../games/freecell/rules/card.ts';
import { layOut, pilesUnder } from './layout.ts';

const LONGEST_COLUMN = 19;

it('keeps every card on the table and every pile apart, at any size', () => {
  const side = fc.integer({ min: 150, max: 2500 });
  fc.assert(
    fc.property(side, side, fc.integer({ min: 0, max: 8 }), (width, height, cells) => {
      const deal = dealCards(1, cells);
      const layout = layOut(
        { ...deal, columns: deal.columns.with(0, DECK.slice(0, LONGEST_COLUMN)) },
        { width, height },
      );
      for (const pile of layout.piles) {
        expect(Math.min(pile.x, pile.y)).toBeGreaterThanOrEqual(0);
        expect(pile.x + layout.card.width).toBeLessThanOrEqual(width);
        expect(pile.y + (pile.cards.length - 1) * pile.fan + layout.card.height).toBeLessThanOrEqual(height);
        expect(pilesUnder(layout, pile)).toEqual([pile]);
      }
    }),
  );
});
