import './card-pad.css';
import { useState } from 'react';
import {
  type Card,
  COLUMN_COUNT,
  cardOf,
  DECK,
  EMPTY_FOUNDATIONS,
  isRed,
  KING,
  nameCard,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
  type Tableau,
} from '../../../../games/freecell/rules.ts';
import { Button } from '../../../ui/button.tsx';
import { times } from '../../../ui/drawing.ts';
import { Choice } from '../../../ui/fields.tsx';
import { SuitMark } from '../board/piles.tsx';

/** Row by row, as a new deal is laid out. */
const ACROSS = 'across';
const CELL = 'cell';
const COLUMNS = times(COLUMN_COUNT).map((column) => String(column + 1));

export interface Placement {
  card: Card;
  /** A column's number, or `cell`. */
  pile: string;
}

export function layCards(placements: Placement[], cells: number): Tableau {
  const cardsIn = (pile: string) =>
    placements.filter((placed) => placed.pile === pile).map(({ card }) => card);
  const held = cardsIn(CELL);
  return {
    columns: COLUMNS.map(cardsIn),
    cells: times(cells).map((cell) => held[cell] ?? null),
    foundations: EMPTY_FOUNDATIONS,
  };
}

/** Cards below the lowest of their suit on the table are home. Any other gap is a slip, which the reader will name. */
function finish(placements: Placement[], cells: number): Tableau {
  const foundations: Record<Suit, number> = { C: KING, D: KING, H: KING, S: KING };
  for (const { card } of placements)
    foundations[suitOf(card)] = Math.min(foundations[suitOf(card)], rankOf(card) - 1);
  return { ...layCards(placements, cells), foundations };
}

interface Props {
  placements: Placement[];
  cells: number;
  onChange(placements: Placement[]): void;
  /** Without a tableau, it was given up. */
  onDone(tableau?: Tableau): void;
}

export function CardPad({ placements, cells, onChange, onDone }: Props) {
  const [target, setTarget] = useState(ACROSS);
  const pile = target === ACROSS ? String((placements.length % COLUMN_COUNT) + 1) : target;
  const isFull = pile === CELL && !layCards(placements, cells).cells.includes(null);

  function place(card: Card) {
    const placed = [...placements, { card, pile }];
    if (placed.length === DECK.length) onDone(finish(placed, cells));
    else onChange(placed);
  }

  return (
    <>
      <fieldset className="card-pad" aria-label="Cards">
        {SUITS.flatMap((suit) => times(KING).map((rank) => cardOf(rank + 1, suit))).map((card) => {
          const isSpent = isFull || placements.some((placed) => placed.card === card);
          return (
            <button
              key={card}
              type="button"
              data-red={isRed(card) || undefined}
              aria-label={nameCard(card)}
              aria-disabled={isSpent}
              onClick={() => isSpent || place(card)}
            >
              {card.charAt(0).replace('T', '10')}
              <SuitMark suit={suitOf(card)} />
            </button>
          );
        })}
      </fieldset>
      <Choice
        label="The next card goes"
        value={target}
        choices={[ACROSS, ...COLUMNS, CELL]}
        onChange={setTarget}
      />
      <div className="cluster">
        <Button
          icon="undo"
          disabled={placements.length === 0}
          onClick={() => onChange(placements.slice(0, -1))}
        >
          Take back
        </Button>
        <Button
          kind="primary"
          disabled={placements.length === 0}
          onClick={() => onDone(finish(placements, cells))}
        >
          The rest are home
        </Button>
        <Button kind="quiet" onClick={() => onDone()}>
          Cancel
        </Button>
      </div>
    </>
  );
}
