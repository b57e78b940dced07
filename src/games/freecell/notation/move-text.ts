// Reads moves as people type them: by card (`TH F`, `10h to 9s`, `('TH', 'F')`) or in standard notation (`1a`, `3h`, `26`).
import { plural, quote } from '../../../core/text.ts';
import {
  type Board,
  cardMoved,
  countHome,
  type Move,
  type Place,
  placeOf,
  runAtEnd,
  type Tableau,
  type Target,
  targetOf,
} from '../rules/board.ts';
import {
  abbreviateCards,
  type Card,
  DECK,
  fitsOn,
  isCard,
  nameCard,
  SUIT_SYMBOLS,
  spellCards,
  suitOf,
} from '../rules/card.ts';
import { dropCard, targetAt } from '../rules/gestures.ts';
import { longestMovable, moveRun, refuse } from '../rules/moves.ts';

/** Standard notation keeps h for home, so the eighth free cell is i. */
export const CELL_LETTERS = 'abcdefgi';

const BY_CARD = /^([A2-9TJQK][CDHS])([A2-9TJQK][CDHS]|[0-8A-IS])$/;
/** A source, a target, and after V the number of cards in hexadecimal. */
const STANDARD = /^([1-8A-GI])([0-8A-I])(?:V([1-9A-D]))?$/;
const PLAIN_WORDS: [RegExp, string][] = [
  [/\b(MOVE|THE|TO|ON|ONTO|INTO|ITS|AN)\b/g, ' '],
  [/\b(A )?(FREE ?CELL|FREE|CELL)\W*$/, 'F'],
  [/\b(SUIT STACK|STACK|FOUNDATION|HOME)\b/, 'H'],
  [/\bEMPTY( COLUMN)?\b/, '0'],
  [/\b(FREE ?CELL|CELL|COLUMN)\b/g, ' '],
  [/[\s,.:;>→"'`‘’“”()[\]{}-]/g, ''],
];

function placeNamed(tableau: Tableau, name: string): Place {
  if (name === 'H') return { kind: 'foundation' };
  if (/\d/.test(name)) return { kind: 'column', index: Number(name) - 1 };
  const index = CELL_LETTERS.indexOf(name.toLowerCase());
  if (index >= tableau.cells.length) refuse(`there is no free cell ${name.toLowerCase()}`);
  return { kind: 'cell', index };
}

/** A column's number, a cell's letter, or h. */
export function namePlace(place: Place): string {
  if (place.kind === 'foundation') return 'h';
  return place.kind === 'cell' ? CELL_LETTERS.charAt(place.index) : String(place.index + 1);
}

const isTarget = (name: string): name is Target => ['F', 'S', '0'].includes(name) || isCard(name);

function moveTo(tableau: Tableau, card: Card, name: string): Move[] {
  if (isTarget(name)) return moveRun(tableau, card, name);
  const { moves, refusal } = dropCard(tableau, card, placeNamed(tableau, name));
  if (refusal !== undefined) refuse(refusal.slice(0, -1));
  return moves.length > 0 ? moves : refuse('that would leave the board as it is');
}

function pileNamed(tableau: Tableau, name: string): readonly Card[] {
  const place = placeNamed(tableau, name);
  if (place.kind === 'cell')
    return [tableau.cells[place.index] ?? refuse(`free cell ${namePlace(place)} is empty`)];
  const column = tableau.columns[Number(name) - 1] ?? [];
  return column.length > 0 ? column : refuse(`column ${name} is empty`);
}

/** Standard notation names no card: it means the one that fits, or as many as can go to an empty column. */
function cardMeant(tableau: Tableau, pile: readonly Card[], name: string): Card {
  const target = isTarget(name) ? name : targetAt(tableau, placeNamed(tableau, name));
  const run = runAtEnd(pile);
  if (target === '0') return run.slice(-Math.max(1, longestMovable(tableau, target)))[0] as Card;
  return run.find((card) => isCard(target) && fitsOn(card, target)) ?? (run.at(-1) as Card);
}

/** The single moves that a typed move stands for. */
export function parseMove(text: string, tableau: Tableau): Move[] {
  const spelled = spellCards(abbreviateCards(text));
  const terse = PLAIN_WORDS.reduce((done, [words, short]) => done.replace(words, short), spelled);
  const [, card, target] = BY_CARD.exec(terse) ?? [];
  if (card && target) return moveTo(tableau, card as Card, target);
  const [, from, to, count] = STANDARD.exec(terse) ?? [];
  if (!from || !to) {
    refuse(
      `${quote(text)} is not a move. Give a card and where it goes, as in "TH F", or two places, as in "1a"`,
    );
  }
  const pile = pileNamed(tableau, from);
  const lead = count ? pile.at(-Number.parseInt(count, 16)) : cardMeant(tableau, pile, to);
  return moveTo(tableau, lead ?? refuse('there are not that many cards to move'), to);
}

const TARGET_NAMES: Record<string, string> = { F: 'to a free cell', S: 'home', 0: 'to an empty column' };

/** "10♥" */
export const showCard = (card: Card) => card.charAt(0).replace('T', '10') + SUIT_SYMBOLS[suitOf(card)];

export const nameTarget = (target: Target, name: (card: Card) => string): string =>
  TARGET_NAMES[target] ?? `onto ${name(target as Card)}`;

/** "10♥ to a free cell", or with the cards named in some other way. */
export const nameMove = (move: Move, name = showCard): string =>
  `${name(cardMoved(move))} ${nameTarget(targetOf(move), name)}`;

/** A run passes through the free cells on its way. Only where each card ends up is worth saying. */
export function narrateGesture(before: Board, after: Board, moves: readonly Move[]): string {
  const lastOfEach = new Map(moves.map((move) => [cardMoved(move), move]));
  const told = [...lastOfEach.values()].reverse().filter((move) => targetOf(move) !== 'S');
  const homed = DECK.filter((card) => lastOfEach.has(card) && placeOf(after, card).kind === 'foundation');
  const home =
    homed.length > 3
      ? [`${plural(countHome(after) - countHome(before), 'card')} home`]
      : homed.map((card) => `${nameCard(card)} home`);
  return `moved ${[...told.map((move) => nameMove(move, nameCard)), ...home].join(', ')}`;
}
