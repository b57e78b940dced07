import { canGoHome, freeCards, type Move, type Tableau } from './board.ts';
import { type Card, isRed, isRedSuit, rankOf, SUITS } from './card.ts';

export const AUTOPLAY_MODES = ['off', 'safe', 'all'] as const;
export type Autoplay = (typeof AUTOPLAY_MODES)[number];

/** Whether no card that is still out could ever need to lie on this one. */
export function isSafe({ foundations }: Tableau, card: Card): boolean {
  const rank = rankOf(card);
  return rank <= 2 || SUITS.every((suit) => isRedSuit(suit) === isRed(card) || foundations[suit] >= rank - 1);
}

/** The next card to go home by itself. The lowest goes first, so that the stacks rise evenly. */
export function findAutoMove(tableau: Tableau, mode: Autoplay): Move | undefined {
  if (mode === 'off') return undefined;
  const [card] = freeCards(tableau)
    .filter((free) => canGoHome(tableau, free) && (mode === 'all' || isSafe(tableau, free)))
    .sort((one, other) => rankOf(one) - rankOf(other));
  return card && `${card} S`;
}
