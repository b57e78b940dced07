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

const STORAGE_KEY = 'parlour-freecell-seating';

export interface Arrangement extends SlottedBoard {
  /** The cards that have just changed piles, lowest first. They fly over the others. */
  travellers: Card[];
}

/** A record does not say which cell a card is in, so that is noted apart, for the sake of a reload. */
export function rememberSeating({ board, seats }: SlottedBoard): void {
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
export function arrange(board: Board, before?: Arrangement, drop?: Drop): Arrangement {
  const isFresh = board.moveCount === 0 && !drop;
  const seating = isFresh ? assignSlots(board) : assignSlots(board, before ?? recallSeating(board), drop);
  const where = (drawn: Board, card: Card) => JSON.stringify(placeOf(drawn, card));
  const hasMoved = (card: Card) => before && where(before.board, card) !== where(seating.board, card);
  return { ...seating, travellers: DECK.filter(hasMoved) };
}
