import './card-face.css';
import { memo } from 'react';
import { SUIT_PATHS } from './suits.ts';

/** A shield for the jack, a coronet for the queen and a crown for the king. */
const EMBLEMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    J: 'M34 54h32v15c0 9-8 13-16 17-8-4-16-8-16-17zM40 73l10-7 10 7v-6l-10-7-10 7z',
    Q: 'M30 84l-6-22 12 9 3-15 8 12 3-17 3 17 8-12 3 15 12-9-6 22z',
    K: 'M29 84l-5-26 15 11 8-11v-3h-4v-5h4v-4h6v4h4v5h-4v3l8 11 15-11-5 26z',
  }),
);

interface Props {
  rank: string;
  /** Left out, the rank takes its place. */
  suit?: keyof typeof SUIT_PATHS;
}

/** The rank and the suit share the top strip, which is all that shows of a covered card. */
export const CardFace = memo(function CardFace({ rank, suit }: Props) {
  const path = suit && SUIT_PATHS[suit];
  const emblem = EMBLEMS.get(rank);
  return (
    <svg
      className="card-face"
      data-red={suit === 'D' || suit === 'H' || undefined}
      viewBox="0 0 100 142"
      aria-hidden="true"
    >
      <text x={rank.length > 1 ? 3 : 7} y={39} letterSpacing={-4}>
        {rank}
      </text>
      <g className="card-index-suit">
        <path d={path} transform="translate(59 6) scale(.35)" />
      </g>
      {emblem && <path className="card-emblem" d={emblem} transform="translate(0 10)" />}
      <path d={path} transform={emblem ? 'translate(31 98) scale(.38)' : 'translate(18 64) scale(.64)'} />
      {!suit && !emblem && (
        <text className="card-number" x={50} y={110}>
          {rank}
        </text>
      )}
    </svg>
  );
});
