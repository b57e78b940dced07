// Where every pile and card goes on a table of a given size, in pixels.

import {
  type Card,
  COLUMN_COUNT,
  cardMoved,
  cardOf,
  countHome,
  DECK,
  type Move,
  type Place,
  SUITS,
  type Suit,
  suitOf,
  type Tableau,
  targetOf,
} from '../../../../games/freecell/rules.ts';
import { times } from '../../../ui/drawing.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Pile extends Point {
  place: Place;
  /** Only a suit stack has one. */
  suit?: Suit;
  cards: readonly Card[];
  /** From one card to the next. Only a column fans out. */
  fan: number;
  /** How far down a card may be dropped on it. */
  reach: number;
}

export interface Layout {
  card: Size;
  /** Free cells, suit stacks, then columns. */
  piles: Pile[];
}

/** These are in card pitches: a card's width and the gap beside it. */
const CARD = { width: 0.93, height: 1.32 };
const ROW = 1.42;
const MARGIN = 0.16;
const FAN = { roomy: 0.52, usual: 0.38 };
/** Cards are sized for a column this long. A longer one closes up. */
const USUAL_COLUMN = 10;
const PILES_IN_A_BANK = 4;
const LARGEST_PITCH = 124;
/** The familiar layout is given up only for cards this much larger. */
const WORTH_MOVING = 1.12;

/** The free cells and suit stacks go above the columns or, on a low table, either side of them. */
function plan({ width, height }: Size, banks: number, usualColumn: number) {
  const column = CARD.height + (usualColumn - 1) * FAN.usual;
  const fit = (across: number, down: number) =>
    Math.min(width / (across + MARGIN / 2), height / (down + 2 * MARGIN), LARGEST_PITCH);
  const above = { isAbove: true, across: COLUMN_COUNT, pitch: fit(COLUMN_COUNT, banks * ROW + column) };
  const across = COLUMN_COUNT + banks + 1 + 2 * MARGIN;
  const beside = { isAbove: false, across, pitch: fit(across, PILES_IN_A_BANK * ROW) };
  return beside.pitch > above.pitch * WORTH_MOVING ? beside : above;
}

/** A lesson has only a few cards, and its columns never grow, so it needs no room kept for them. */
function usualColumnOf(tableau: Tableau): number {
  const shown = countHome(tableau) + [...tableau.columns.flat(), ...tableau.cells].filter(Boolean).length;
  return shown === DECK.length ? USUAL_COLUMN : Math.max(2, ...tableau.columns.map(({ length }) => length));
}

export function layOut(tableau: Tableau, table: Size): Layout {
  const { cells, foundations, columns } = tableau;
  const usualColumn = usualColumnOf(tableau);
  const banks = Math.max(1, Math.ceil(cells.length / PILES_IN_A_BANK));
  const { isAbove, across, pitch } = plan(table, banks, usualColumn);
  const card = { width: CARD.width * pitch, height: CARD.height * pitch };
  const left = (table.width - across * pitch + pitch - card.width) / 2;
  const at = (right: number, down: number) => ({ x: left + right * pitch, y: (MARGIN + down) * pitch });
  const stacked = { fan: 0, reach: card.height };

  const cellPiles = cells.map((held, index): Pile => {
    const [bank, slot] = [Math.floor(index / PILES_IN_A_BANK), index % PILES_IN_A_BANK];
    const point = isAbove ? at(slot, bank * ROW) : at(bank, slot * ROW);
    return { ...point, ...stacked, place: { kind: 'cell', index }, cards: held ? [held] : [] };
  });

  const suitPiles = SUITS.map((suit, slot): Pile => {
    const point = isAbove ? at(PILES_IN_A_BANK + slot, 0) : at(across - 1, slot * ROW);
    const cards = times(foundations[suit]).map((rank) => cardOf(rank + 1, suit));
    return { ...point, ...stacked, place: { kind: 'foundation' }, suit, cards };
  });

  const columnPiles = columns.map((cards, index): Pile => {
    const point = isAbove ? at(index, banks * ROW + MARGIN) : at(banks + MARGIN + index, 0);
    const reach = table.height - point.y - MARGIN * pitch;
    const spread = (length: number) => (reach - card.height) / (length - 1);
    const fan = Math.min(FAN.roomy * pitch, spread(Math.max(usualColumn, cards.length)));
    return { ...point, fan, reach, place: { kind: 'column', index }, cards };
  });

  return { card, piles: [...cellPiles, ...suitPiles, ...columnPiles] };
}

/** The piles that a card with its corner here would overlap, the most overlapped first. */
export function pilesUnder({ card, piles }: Layout, { x, y }: Point): Pile[] {
  const overlap = (pile: Pile) =>
    Math.max(0, card.width - Math.abs(pile.x - x)) *
    Math.max(0, Math.min(y + card.height, pile.y + pile.reach) - Math.max(y, pile.y));
  return piles.filter((pile) => overlap(pile) > 0).sort((one, other) => overlap(other) - overlap(one));
}

/** A card's corner, and how many cards lie under it. */
export function locate({ piles }: Layout, card: Card): (Point & { depth: number }) | undefined {
  const pile = piles.find(({ cards }) => cards.includes(card));
  const depth = pile?.cards.indexOf(card) ?? 0;
  return pile && { x: pile.x, y: pile.y + depth * pile.fan, depth };
}

/** The pile on which a move puts its card. */
export function pileFor({ piles }: Layout, move: Move): Pile | undefined {
  const target = targetOf(move);
  if (target === 'S') return piles.find(({ suit }) => suit === suitOf(cardMoved(move)));
  if (target === 'F') return piles.find(({ place, cards }) => place.kind === 'cell' && cards.length === 0);
  return piles.find(({ place, cards }) => place.kind === 'column' && (cards.at(-1) ?? '0') === target);
}
