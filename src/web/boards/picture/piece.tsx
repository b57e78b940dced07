import './piece.css';
import type { ReactNode } from 'react';
import type { PictureItem } from '../../../core/picture.ts';
import { CardFace } from '../../ui/card-face.tsx';
import { cssVariables, times } from '../../ui/drawing.ts';

const SUIT_LETTERS = { clubs: 'C', diamonds: 'D', hearts: 'H', spades: 'S' } as const;
/** For each face of a die, the places of its pips in a square of nine. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];
const TALLEST_STACK = 7;

function drawKind(item: PictureItem): [kind: string, content: ReactNode] | undefined {
  const { disc, card, suit, die, chips, counter, of, text } = item;
  if (disc) return ['disc', text && <b>{text}</b>];
  if (card === null) return ['card', undefined];
  if (card !== undefined)
    return ['card', <CardFace key="face" rank={card} suit={suit && SUIT_LETTERS[suit]} />];
  if (die !== undefined)
    return [
      'die',
      times(9).map((place) => <i key={place} data-on={PIPS[die - 1]?.includes(String(place))} />),
    ];
  if (chips !== undefined) {
    const height = Math.min(chips, TALLEST_STACK);
    const stack = times(height).map((level) => (
      <i key={level} style={cssVariables({ level })}>
        {level === height - 1 && <b>{chips}</b>}
      </i>
    ));
    return ['chips', stack];
  }
  if (counter !== undefined) {
    const share = of ? Math.min(1, Math.max(0, counter / of)) : undefined;
    return [
      'counter',
      <>
        <b>{counter}</b>
        {share !== undefined && <u style={cssVariables({ share })} />}
      </>,
    ];
  }
  return text
    ? [
        'text',
        <b key="text" style={cssVariables({ letters: [...text].length })}>
          {text}
        </b>,
      ]
    : undefined;
}

/** An item's drawing. `place` stands for an item that has no id. */
export function Piece({ item, place }: { item: PictureItem; place: string }) {
  const [kind, content] = drawKind(item) ?? [];
  if (!kind) return null;
  const { disc, card, suit, die, chips, counter, text, colour, id } = item;
  return (
    <span
      className="piece"
      aria-hidden="true"
      data-kind={kind}
      data-colour={disc ?? colour}
      data-piece={id === undefined ? `${kind} at ${place}` : `id ${id}`}
      data-face={[disc, card, suit, die, chips, counter, text].join()}
    >
      {content}
    </span>
  );
}
