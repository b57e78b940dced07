// The rules put a card in the leftmost empty cell or column, since a move says only `F` or `0`. A face that
// lets people choose the slot keeps a Seating and draws its board: the same cards, rearranged.
import type { Board, Place } from './board.ts';
import type { Card } from './card.ts';

type Seats = Partial<Record<Card, number>>;

/** Plain data, so a face may store it with the game. */
export interface Seating {
  /** The board to draw, and to pass to gestures and to `parseMove`. */
  board: Board;
  /** The slot that each card last had, so that undo and redo put it back there. */
  seats: { cell: Seats; column: Seats };
}

/** The card that was dragged, and where on the drawn board it was let go. */
export interface Drop {
  card: Card;
  place: Place;
}

/** Gives each card the first free slot that it wishes for. Earlier wishes outrank later ones. */
function seat(cards: readonly (Card | null)[], wishes: Seats[]): (Card | null)[] {
  const slots = cards.map((): Card | null => null);
  const waiting = () => cards.filter((card): card is Card => card !== null && !slots.includes(card));
  for (const wish of wishes) {
    for (const card of waiting()) {
      const slot = wish[card];
      if (slot !== undefined && slots[slot] === null) slots[slot] = card;
    }
  }
  for (const card of waiting()) slots[slots.indexOf(null)] = card;
  return slots;
}

const seatsIn = (slots: readonly (Card | null)[]): Seats =>
  Object.fromEntries(slots.flatMap((card, slot) => (card ? [[card, slot]] : [])));

/** A column is known by its buried card. */
const basesOf = (board: Board) => board.columns.map((column) => column[0] ?? null);

/**
 * Arranges the match's board after any change: cards stay in the slots where they were drawn, and a dropped
 * card takes the slot where it was dropped. Leave `previous` out when a game starts.
 */
export function seatCards(board: Board, previous?: Seating, drop?: Drop): Seating {
  const { board: drawn, seats } = previous ?? { board, seats: { cell: {}, column: {} } };
  const dropped = (kind: 'cell' | 'column'): Seats =>
    drop?.place.kind === kind ? { [drop.card]: drop.place.index } : {};
  const cells = seat(board.cells, [dropped('cell'), seatsIn(drawn.cells), seats.cell]);
  const bases = seat(basesOf(board), [
    dropped('column'),
    seatsIn(basesOf(drawn)),
    seats.column,
    seatsIn(basesOf(board)),
  ]);
  const columns = bases.map((base) => board.columns.find((column) => column[0] === base) ?? []);
  return {
    board: { ...board, columns, cells },
    seats: { cell: { ...seats.cell, ...seatsIn(cells) }, column: { ...seats.column, ...seatsIn(bases) } },
  };
}
