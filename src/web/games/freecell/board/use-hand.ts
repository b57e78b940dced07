import { useState } from 'react';
import { messageOf } from '../../../../core/errors.ts';
import {
  type Board,
  type Card,
  cardMoved,
  type Drop,
  dropCard,
  type Gesture,
  nameCard,
  namePlace,
  parseMove,
  placeOf,
  runAtEnd,
  tapCard,
} from '../../../../games/freecell/rules.ts';
import { announce } from '../../../app/notices.ts';
import type { Pile } from './layout.ts';

interface Held {
  board: Board;
  card: Card;
  /** Whether the player chose how many cards. If not, as many go as will fit. */
  isCounted: boolean;
}

/** Play without dragging: choose a pile to pick up from, and then a pile to put down on. */
export function useHand(board: Board, make: (gesture: Gesture, drop?: Drop) => void) {
  const [last, setHeld] = useState<Held>();
  const held = last?.board === board ? last : undefined;

  function hold(card: Card, isCounted: boolean) {
    setHeld({ board, card, isCounted });
    announce(`Picked up ${nameCard(card)}.`);
  }

  function putDown({ card, isCounted }: Held, { place, cards }: Pile) {
    setHeld(undefined);
    if (cards.includes(card)) return make(tapCard(board, card));
    if (isCounted || place.kind !== 'column') return make(dropCard(board, card, place), { card, place });
    try {
      const moves = parseMove(namePlace(placeOf(board, card)) + namePlace(place), board);
      const lead = runAtEnd(board.columns.find((column) => column.includes(card)) ?? [card]).find((other) =>
        moves.some((move) => cardMoved(move) === other),
      );
      make({ moves }, { card: lead ?? card, place });
    } catch (error) {
      make({ refusal: messageOf(error) });
    }
  }

  return {
    card: held?.card,
    release: () => setHeld(undefined),

    choose(pile: Pile) {
      const top = pile.cards.at(-1);
      if (held) putDown(held, pile);
      else if (pile.place.kind === 'foundation') make({ refusal: 'Cards that are home stay there.' });
      else if (top) hold(top, false);
      else make({ refusal: 'There is no card there to pick up.' });
    },

    /** Takes more of the run, or less of it. */
    reach(step: number) {
      const run = runAtEnd(board.columns.find((column) => held && column.includes(held.card)) ?? []);
      if (held) hold(run[run.indexOf(held.card) + step] ?? held.card, true);
    },
  };
}
