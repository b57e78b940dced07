import { useRef, useState } from 'react';
import { capitalise } from '../../../../core/text.ts';
import {
  type Card,
  nameCard,
  namePlace,
  SUIT_NAMES,
  type Suit,
  suitOf,
} from '../../../../games/freecell/rules.ts';
import { useKeys } from '../../../app/hooks.ts';
import { CardFace } from '../../../ui/card-face.tsx';
import { cssVariables } from '../../../ui/drawing.ts';
import { SUIT_PATHS } from '../../../ui/suits.ts';
import type { Pile } from './layout.ts';
import type { useHand } from './use-hand.ts';

export function PlayingCard({ card }: { card: Card }) {
  return <CardFace rank={card.charAt(0).replace('T', '10')} suit={suitOf(card)} />;
}

export function SuitMark({ suit }: { suit: Suit }) {
  return (
    <svg className="suit-mark" viewBox="0 0 100 100" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}

const ACROSS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const ALONG: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function describePile({ place, suit, cards }: Pile): string {
  const names = (suit ? cards.slice(-1) : cards).map((card) => nameCard(card).replace('the ', ''));
  const kind = place.kind === 'cell' ? 'Free cell' : 'Column';
  const title = suit ? `${capitalise(SUIT_NAMES[suit])} stack` : `${kind} ${namePlace(place)}`;
  return `${title}: ${names.join(', ') || 'empty'}`;
}

interface Props {
  piles: Pile[];
  interactive: boolean;
  hand: ReturnType<typeof useHand>;
  /** The pile that a hint or a dragged card is heading for. */
  target?: Pile;
}

/** The places under the cards. They are what the keyboard and a screen reader play with. */
export function Piles({ piles, interactive, hand, target }: Props) {
  const group = useRef<HTMLFieldSetElement>(null);
  const [focused, setFocused] = useState(0);
  const focus = (index: number) => group.current?.querySelectorAll('button')[index]?.focus();

  useKeys((key) => {
    const named = piles.find(({ place }) => namePlace(place) === key);
    const [across, along] = [ACROSS[key], ALONG[key]];
    if (named) hand.choose(named);
    else if (across) focus((focused + across + piles.length) % piles.length);
    else if (along) hand.reach(along);
    else if (key === 'Escape') hand.release();
    else return false;
    return true;
  }, interactive);

  return (
    <fieldset ref={group} className="piles" aria-label="Piles">
      {piles.map((pile, index) => (
        <button
          key={pile.suit ?? namePlace(pile.place)}
          type="button"
          className="pile"
          style={cssVariables({
            x: pile.x,
            y: pile.y,
            spread: Math.max(0, pile.cards.length - 1) * pile.fan,
          })}
          data-key={namePlace(pile.place)}
          data-target={(pile === target && pile.cards.length === 0) || undefined}
          aria-label={describePile(pile)}
          aria-disabled={!interactive}
          aria-pressed={hand.card !== undefined && pile.cards.includes(hand.card)}
          tabIndex={index === focused ? 0 : -1}
          onFocus={() => setFocused(index)}
          onClick={() => interactive && hand.choose(pile)}
        >
          {pile.suit && <SuitMark suit={pile.suit} />}
        </button>
      ))}
    </fieldset>
  );
}
