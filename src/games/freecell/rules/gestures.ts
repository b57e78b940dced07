// What a board on a screen asks, so that it needs no rules of its own. Moves name cards and never slots,
// so each function serves the match's board and the rearranged one of slots.ts alike.
import { capitalise } from '../../../core/text.ts';
import {
  columnWith,
  type Move,
  type Place,
  pileFrom,
  placeOf,
  runAtEnd,
  type Tableau,
  type Target,
  topCards,
} from './board.ts';
import { type Card, nameCard } from './card.ts';
import { applyMove, findAutoMove, isSafe, isWon, moveRun, whyNotRun, whyNotTo } from './moves.ts';

/**
 * The single moves of a gesture, or a sentence on why it cannot be made. There are no moves when the card
 * stays where it is or only changes its free cell.
 */
export type Gesture = { moves: Move[]; refusal?: undefined } | { moves?: undefined; refusal: string };

/** What comes along when a card is picked up, that card first. Empty if it cannot be picked up. */
export function liftCards(tableau: Tableau, card: Card): readonly Card[] {
  const canLift = tableau.cells.includes(card) || runAtEnd(columnWith(tableau, card)).includes(card);
  return canLift ? pileFrom(tableau, card) : [];
}

export function targetAt(tableau: Tableau, place: Place): Target {
  if (place.kind === 'column') return tableau.columns[place.index]?.at(-1) ?? '0';
  return place.kind === 'cell' ? 'F' : 'S';
}

function attempt(tableau: Tableau, card: Card, target: Target): Gesture {
  const obstacle = whyNotRun(tableau, card, target);
  return obstacle ? { refusal: `${capitalise(obstacle)}.` } : { moves: moveRun(tableau, card, target) };
}

/** Takes a card, and the run on it, to a place. */
export function dropCard(tableau: Tableau, card: Card, place: Place): Gesture {
  const from = placeOf(tableau, card);
  if (place.kind === 'cell') {
    const held = tableau.cells[place.index];
    if (held && held !== card) return { refusal: 'That free cell is full.' };
    if (from.kind === 'cell') return { moves: [] };
  }
  if (place.kind === 'column' && from.kind === 'column' && from.index === place.index) return { moves: [] };
  return attempt(tableau, card, targetAt(tableau, place));
}

/** The sensible move: home if that is safe, else onto a card, else home, else into an empty place. */
export function tapCard(tableau: Tableau, card: Card): Gesture {
  if (liftCards(tableau, card).length === 0) return attempt(tableau, card, 'S');
  const runOn = (base: Card) => runAtEnd(columnWith(tableau, base)).length;
  const bases = topCards(tableau).sort((one, other) => runOn(other) - runOn(one));
  const column = columnWith(tableau, card);
  // A card that lies on another of the right kind would only hop between the two, tap after tap.
  const isSettled = runAtEnd(column).indexOf(card) > 0;
  const targets: Target[] = isSafe(tableau, card) || isSettled ? ['S', ...bases] : [...bases, 'S'];
  const spaces: Target[] = card.startsWith('K') ? ['0', 'F'] : ['F', '0'];
  targets.push(...spaces.filter((space) => space === 'F' || column[0] !== card));
  const target = targets.find((candidate) => !whyNotRun(tableau, card, candidate));
  return target ? attempt(tableau, card, target) : { refusal: whyStuck(tableau, card, bases) };
}

function whyStuck(tableau: Tableau, card: Card, bases: Card[]): string {
  const base = bases.find((candidate) => !whyNotTo(tableau, card, candidate));
  const obstacle = base && whyNotRun(tableau, card, base);
  return `${capitalise(obstacle ?? `${nameCard(card)} has nowhere to go`)}.`;
}

/** The rest of the game, if it takes nothing but sending cards home. */
export function findFinish(tableau: Tableau): Move[] | undefined {
  const moves: Move[] = [];
  let rest = tableau;
  for (let move = findAutoMove(rest, 'all'); move; move = findAutoMove(rest, 'all')) {
    moves.push(move);
    rest = applyMove(rest, move);
  }
  return moves.length > 0 && isWon(rest) ? moves : undefined;
}
