import './card-face.css';
import { memo } from 'react';
import { type Card, isRed, type Suit, suitOf } from '../../../../games/freecell/rules.ts';
import { SUIT_PATHS } from '../suits.ts';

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
