import { useEffect, useMemo, useState } from 'react';
import {
  assignSlots,
  type Board,
  type Card,
  DECK,
  type Drop,
  keyOf,
  placeOf,
  type SlottedBoard,
} from '../../../../games/freecell/rules.ts';
import { useDerived } from '../../../boards/hooks.ts';

const STORAGE_KEY = 'parlour-freecell-seating';

interface Arrangement extends SlottedBoard {
  /** The cards that have just changed piles, lowest first. They fly over the others. */
  travellers: Card[];
}

/** A record does not say which cell a card is in, so that is noted apart, for the sake of a reload. */
function rememberSeating({ board, seats }: SlottedBoard): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ board, seats }));
  } catch {
    // Without storage the cards only move to the leftmost slots.
  }
}

function recallSeating(board: Board): SlottedBoard | undefined {
  try {
    const seating: SlottedBoard = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '');
    return keyOf(seating.board) === keyOf(board) ? assignSlots(board, seating) : undefined;
  } catch {
    return undefined;
  }
}

/** Follows the match's board, keeping each card in the slot where the player put it. */
function arrange(board: Board, before?: Arrangement, drop?: Drop): Arrangement {
  const isFresh = board.moveCount === 0 && !drop;
  const seating = isFresh ? assignSlots(board) : assignSlots(board, before ?? recallSeating(board), drop);
  const where = (drawn: Board, card: Card) => JSON.stringify(placeOf(drawn, card));
  const hasMoved = (card: Card) => before && where(before.board, card) !== where(seating.board, card);
  return { ...seating, travellers: DECK.filter(hasMoved) };
}

/** The board as it is drawn, and a way to say where the card of the coming move was let go. */
export function useArrangement(board: Board, isPlayed: boolean): [Arrangement, (drop?: Drop) => void] {
  // A drop holds until the board that it leads to arrives, which online is not at once.
  const [pending, setPending] = useState<{ drop?: Drop; moveCount: number }>();
  const source = useMemo(() => ({ board, pending }), [board, pending]);
  const arrangement = useDerived(source, (_, before?: Arrangement) =>
    arrange(board, before, before?.board.moveCount === pending?.moveCount ? pending?.drop : undefined),
  );
  useEffect(() => {
    if (isPlayed) rememberSeating(arrangement);
  }, [arrangement, isPlayed]);
  return [arrangement, (drop) => setPending({ drop, moveCount: board.moveCount })];
}
