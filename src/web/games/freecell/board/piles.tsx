import './card-face.css';
import { memo, useRef, useState } from 'react';
import { capitalise } from '../../../../core/text.ts';
import {
  type Card,
  isRed,
  nameCard,
  namePlace,
  SUIT_NAMES,
  type Suit,
  suitOf,
} from '../../../../games/freecell/rules.ts';
import { useKeys } from '../../../app/hooks.ts';
import { cssVariables } from '../../../ui/drawing.ts';
import { SUIT_PATHS } from '../suits.ts';
import type { Pile } from './layout.ts';
import type { useHand } from './use-hand.ts';

/** A shield for the jack, a coronet for the queen and a crown for the king. */
const EMBLEMS: Record<string, string> = {
  J: 'M34 54h32v15c0 9-8 13-16 17-8-4-16-8-16-17zM40 73l10-7 10 7v-6l-10-7-10 7z',
  Q: 'M30 84l-6-22 12 9 3-15 8 12 3-17 3 17 8-12 3 15 12-9-6 22z',
  K: 'M29 84l-5-26 15 11 8-11v-3h-4v-5h4v-4h6v4h4v5h-4v3l8 11 15-11-5 26z',
};

/** The rank and the suit share the top strip, which is all that shows of a covered card. */
export const CardFace = memo(function CardFace({ card }: { card: Card }) {
  const rank = card.charAt(0);
  const suit = SUIT_PATHS[suitOf(card)];
  const emblem = EMBLEMS[rank];
  return (
    <svg className="card-face" data-red={isRed(card) || undefined} viewBox="0 0 100 142" aria-hidden="true">
      <text x={rank === 'T' ? 3 : 7} y={39} letterSpacing={-4}>
        {rank === 'T' ? 10 : rank}
      </text>
      <g className="card-index-suit">
        <path d={suit} transform="translate(59 6) scale(.35)" />
      </g>
      {emblem && <path className="card-emblem" d={emblem} transform="translate(0 10)" />}
      <path d={suit} transform={emblem ? 'translate(31 98) scale(.38)' : 'translate(18 64) scale(.64)'} />
    </svg>
  );
});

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
