import './board.css';
import { useMemo, useRef } from 'react';
import {
  type Board,
  type Card,
  cardMoved,
  DECK,
  type Drop,
  dropCard,
  type Gesture,
  isHome,
  liftCards,
  type Move,
  tapCard,
} from '../../../../games/freecell/rules.ts';
import { type Drag, useDrag, useSize } from '../../../boards/hooks.ts';
import type { BoardProps } from '../../../boards/look.ts';
import { cssVariables } from '../../../ui/drawing.ts';
import { useArrangement } from './arrangement.ts';
import { layOut, locate, pileFor, pilesUnder, type Size } from './layout.ts';
import { Piles, PlayingCard } from './piles.tsx';
import { useHand } from './use-hand.ts';

export function FreeCellBoard(props: BoardProps<Board>) {
  const table = useRef<HTMLDivElement>(null);
  const size = useSize(table);
  return (
    <div ref={table} className="patience">
      {size && <Cards {...props} size={size} />}
    </div>
  );
}

function Cards({
  board,
  size,
  interactive = false,
  suggestion,
  onGesture,
  onRefusal,
}: BoardProps<Board> & { size: Size }) {
  const [{ board: drawn, travellers }, noteDrop] = useArrangement(board, interactive);
  const layout = useMemo(() => layOut(drawn, size), [drawn, size]);

  function make({ moves, refusal }: Gesture, drop?: Drop) {
    if (refusal !== undefined) return onRefusal?.(refusal);
    noteDrop(drop);
    if (moves.length > 0) onGesture?.(moves);
  }

  /** Of the piles under a dragged card, one that will take it is preferred to one that is nearer. */
  function landingOf({ item: card, dx, dy }: Drag<Card>) {
    const { x = 0, y = 0 } = locate(layout, card) ?? {};
    const under = pilesUnder(layout, { x: x + dx, y: y + dy });
    const willing = under.find(({ place }) => dropCard(drawn, card, place).moves);
    return { willing, pile: willing ?? under[0] };
  }

  const hand = useHand(drawn, make);
  const { drag, grab } = useDrag<Card>({
    onTap: (card) => make(tapCard(drawn, card)),
    onDrop(ended) {
      const [card, place] = [ended.item, landingOf(ended).pile?.place];
      if (place) make(dropCard(drawn, card, place), { card, place });
    },
  });

  const inHand = drag?.item ?? hand.card;
  const lifted = inHand ? liftCards(drawn, inHand) : [];
  const homing = travellers.filter((card) => isHome(drawn, card));
  const hinted = suggestion as Move | undefined;
  const target = drag ? landingOf(drag).willing : hinted && pileFor(layout, hinted);

  return (
    <div style={cssVariables({ width: layout.card.width, height: layout.card.height })}>
      <Piles piles={layout.piles} interactive={interactive} hand={hand} target={target} />
      {DECK.map((card) => {
        const spot = locate(layout, card);
        if (!spot) return null;
        const carried = drag && lifted.includes(card) ? drag : undefined;
        const [x, y] = [spot.x + (carried?.dx ?? 0), spot.y + (carried?.dy ?? 0)];
        const canGrab = interactive && !isHome(drawn, card);
        return (
          <div
            key={card}
            className="card"
            style={cssVariables({ x, y, depth: spot.depth, wait: Math.max(0, homing.indexOf(card)) })}
            data-card={card}
            data-state={carried ? 'carried' : travellers.includes(card) ? 'travelling' : undefined}
            data-marked={lifted.includes(card) || (hinted && cardMoved(hinted) === card) || undefined}
            data-target={target?.cards.at(-1) === card || undefined}
            data-live={canGrab || undefined}
            onPointerDown={(event) => canGrab && grab(card, event)}
          >
            <PlayingCard card={card} />
          </div>
        );
      })}
    </div>
  );
}
