import { plural } from '../../../core/text.ts';
import { type Board, cardMoved, countHome, type Move, placeOf, targetOf } from '../rules/board.ts';
import { type Card, DECK, nameCard, SUIT_SYMBOLS, suitOf } from '../rules/card.ts';

const TARGET_NAMES: Record<string, string> = { F: 'to a free cell', S: 'home', 0: 'to an empty column' };

const showCard = (card: Card) => card.charAt(0).replace('T', '10') + SUIT_SYMBOLS[suitOf(card)];

/** "10♥ to a free cell", or with the cards named in some other way. */
export function nameMove(move: Move, name = showCard): string {
  const target = targetOf(move);
  return `${name(cardMoved(move))} ${TARGET_NAMES[target] ?? `onto ${name(target as Card)}`}`;
}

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
