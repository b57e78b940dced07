// The rules put a card in the leftmost empty cell or column, since a move says only `F` or `0`. A face that
// lets people choose the slot keeps a SlottedBoard and draws its board: the same cards, rearranged.
import type { Board, Place } from './board.ts';
import type { Card } from './card.ts';

type SlotByCard = Partial<Record<Card, number>>;

/** Plain data, so a face may store it with the game. */
export interface SlottedBoard {
  /** The board to draw, and to pass to gestures and to `parseMove`. */
  board: Board;
  /** The slot that each card last had, so that undo and redo put it back there. The name is as stored. */
  seats: { cell: SlotByCard; column: SlotByCard };
}

/** The card that was dragged, and where on the drawn board it was let go. */
export interface Drop {
  card: Card;
  place: Place;
}

/** Gives each card the first free slot that it wishes for. Earlier wishes outrank later ones. */
function fill(cards: readonly (Card | null)[], wishes: SlotByCard[]): (Card | null)[] {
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

const slotsIn = (slots: readonly (Card | null)[]): SlotByCard =>
  Object.fromEntries(slots.flatMap((card, slot) => (card ? [[card, slot]] : [])));

/** A column is known by its buried card. */
const basesOf = (board: Board) => board.columns.map((column) => column[0] ?? null);

/**
 * Arranges the match's board after any change: cards stay in the slots where they were drawn, and a dropped
 * card takes the slot where it was dropped. Leave `previous` out when a game starts.
 */
export function assignSlots(board: Board, previous?: SlottedBoard, drop?: Drop): SlottedBoard {
  const { board: drawn, seats } = previous ?? { board, seats: { cell: {}, column: {} } };
  const dropped = (kind: 'cell' | 'column'): SlotByCard =>
    drop?.place.kind === kind ? { [drop.card]: drop.place.index } : {};
  const cells = fill(board.cells, [dropped('cell'), slotsIn(drawn.cells), seats.cell]);
  const bases = fill(basesOf(board), [
    dropped('column'),
    slotsIn(basesOf(drawn)),
    seats.column,
    slotsIn(basesOf(board)),
  ]);
  const columns = bases.map((base) => board.columns.find((column) => column[0] === base) ?? []);
  return {
    board: { ...board, columns, cells },
    seats: { cell: { ...seats.cell, ...slotsIn(cells) }, column: { ...seats.column, ...slotsIn(bases) } },
  };
}
