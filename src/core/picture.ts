// What a game's `draw` gives: plain data that the page, a room and the terminal each draw in their own way.
import { plural } from './text.ts';

export const COLOURS = ['black', 'white', 'red', 'yellow', 'blue', 'green', 'orange', 'purple'] as const;
export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export const SURFACES = ['felt', 'wood', 'chequered'] as const;

export type Colour = (typeof COLOURS)[number];
export type Suit = (typeof SUITS)[number];

/** From top to bottom. A string is a line of text. */
export type Picture = (string | PictureRow | PictureGrid)[];

export interface PictureRow {
  row: PictureItem[];
  /** A heading, such as whose hand this is. */
  label?: string;
}

export interface PictureGrid {
  /** Row by row, from the top. */
  grid: PictureItem[][];
  /** Default `felt`. */
  surface?: (typeof SURFACES)[number];
  /** Short names along the edges. */
  columns?: string[];
  rows?: string[];
}

/** One thing, of one of the first six kinds. With none of them it is an empty place. */
export interface PictureItem {
  disc?: Colour;
  /** Its rank, such as `K` or `10`. `null` lies face down. */
  card?: string | null;
  /** From 1 to 6. */
  die?: number;
  /** A stack of this many. */
  chips?: number;
  /** A figure, such as a score. */
  counter?: number;
  /** In a grid, a sign such as `X`. In a row, words, and with a move a button. On a disc, its sign. */
  text?: string;

  /** Of a card. */
  suit?: Suit;
  /** Of text, chips or a counter. */
  colour?: Colour;
  /** What a counter is counting up to. */
  of?: number;
  /** Written under it in a row. In a grid, only a screen reader says it. */
  label?: string;
  /** What a tap plays. Of several, a tap on a second item chooses the one that the two share. */
  move?: string | string[];
  /** An item that keeps its id from one picture to the next is seen to move. */
  id?: string;
  /** Stands out, as the last move or a winning line should. */
  marked?: boolean;
}

/** A list of legal moves is cut short here. */
export const LISTED_MOVES = 40;

export const movesOf = ({ move = [] }: PictureItem): string[] => [move].flat();

export function itemsOf(picture: Picture): PictureItem[] {
  return picture.flatMap((part) =>
    typeof part === 'string' ? [] : 'row' in part ? part.row : part.grid.flat(),
  );
}

/** The first of the legal moves that nothing in the picture carries. They are offered beside it. */
export function listOtherMoves(picture: Picture | undefined, legal: Iterable<string>): string[] {
  const carried = new Set(itemsOf(picture ?? []).flatMap(movesOf));
  const others: string[] = [];
  for (const move of legal) {
    if (!carried.has(move) && others.push(move) === LISTED_MOVES) break;
  }
  return others;
}

/** The moves that a tap on an item leaves, after an earlier tap left those `chosen`. One alone is played. */
export function narrowMoves(chosen: readonly string[], item: PictureItem): string[] {
  const shared = movesOf(item).filter((move) => chosen.includes(move));
  if (shared.length === 0) return movesOf(item);
  return shared.length < chosen.length ? shared : [];
}

/** Whether no further tap could tell the chosen moves apart, as with a pawn's promotions. */
export function needsButtons(picture: Picture, chosen: readonly string[]): boolean {
  const narrows = (item: PictureItem) => narrowMoves(chosen, item).some((move) => chosen.includes(move));
  return chosen.length > 0 && !itemsOf(picture).some(narrows);
}

export type Arrow = 'up' | 'down' | 'left' | 'right';

/**
 * Where an arrow takes a cursor among points that are in reading order. Left and right follow that order, so
 * that every point can be reached.
 */
export function stepCursor(points: readonly { x: number; y: number }[], index: number, arrow: Arrow): number {
  const from = points[index];
  if (!from) return 0;
  if (arrow === 'left' || arrow === 'right')
    return (index + (arrow === 'left' ? points.length - 1 : 1)) % points.length;
  const distances = points.map(({ x, y }) => {
    const ahead = arrow === 'up' ? from.y - y : y - from.y;
    return ahead > 0 ? ahead + 2 * Math.abs(x - from.x) : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...distances);
  return Number.isFinite(least) ? distances.indexOf(least) : index;
}

const RANKS = new Map(Object.entries({ A: 'ace', J: 'jack', Q: 'queen', K: 'king' }));

function describeKind({ disc, card, suit, die, chips, counter, of, text }: PictureItem): string {
  if (disc) return text ? `${disc} ${text}` : `${disc} disc`;
  if (card === null) return 'a card, face down';
  if (card !== undefined) return (RANKS.get(card) ?? card) + (suit ? ` of ${suit}` : '');
  if (die !== undefined) return `a die showing ${die}`;
  if (chips !== undefined) return plural(chips, 'chip');
  if (counter !== undefined) return of === undefined ? String(counter) : `${counter} of ${of}`;
  return text || 'empty';
}

/** For someone who cannot see it: "d3: black disc, marked". */
export function describeItem(item: PictureItem, place?: string): string {
  const name = item.label ?? place;
  return (name ? `${name}: ` : '') + describeKind(item) + (item.marked ? ', marked' : '');
}
