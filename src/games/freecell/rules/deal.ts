import { COLUMN_COUNT, DEFAULT_CELLS, EMPTY_FOUNDATIONS, type Tableau } from './board.ts';
import { type Card, DECK } from './card.ts';

export const MAX_DEAL = 2 ** 33 - 1;
/** A game with no deal chosen gets one of the first million. */
export const RANDOM_DEALS = 1_000_000;

/** Microsoft's generator, with the two extensions that number the deals from 2^31 on. */
function createDraw(deal: number): () => number {
  let state = deal >>> 0;
  return () => {
    state = (Math.imul(214013, state) + 2531011) >>> 0;
    const high = state >>> 16;
    if (deal >= 2 ** 32) return high + 1;
    return deal >= 2 ** 31 ? high | 0x8000 : high & 0x7fff;
  };
}

/** Lays cards out from left to right, row after row. */
export function dealAcross(cards: readonly Card[]): Card[][] {
  return Array.from({ length: COLUMN_COUNT }, (_, column) =>
    cards.filter((_, index) => index % COLUMN_COUNT === column),
  );
}

/** Microsoft's numbered deal. */
export function dealCards(deal: number, cells = DEFAULT_CELLS): Tableau {
  const draw = createDraw(deal);
  const deck = [...DECK];
  const dealt = DECK.map(() => {
    const index = draw() % deck.length;
    const card = deck[index] as Card;
    deck.copyWithin(index, -1).pop();
    return card;
  });
  return { columns: dealAcross(dealt), cells: Array(cells).fill(null), foundations: EMPTY_FOUNDATIONS };
}
