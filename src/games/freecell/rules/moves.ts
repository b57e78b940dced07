import { IllegalMoveError } from '../../../core/errors.ts';
import { capitalise, quote } from '../../../core/text.ts';
import {
  canGoHome,
  cardMoved,
  countEmptyColumns,
  countHome,
  freeCards,
  isHome,
  type Move,
  pileFrom,
  type Tableau,
  type Target,
  targetOf,
  topCards,
} from './board.ts';
import { type Card, cardOf, DECK, fitsOn, isRed, KING, nameCard, nameRank, rankOf, suitOf } from './card.ts';

const CANONICAL_MOVE = /^[A2-9TJQK][CDHS] ([FS0]|[A2-9TJQK][CDHS])$/;

export const isWon = (tableau: Tableau): boolean => countHome(tableau) === DECK.length;

export function listMoves(tableau: Tableau): Move[] {
  const tops = topCards(tableau);
  const hasEmptyCell = tableau.cells.includes(null);
  const hasEmptyColumn = countEmptyColumns(tableau) > 0;
  return freeCards(tableau).flatMap((card) => {
    const targets: Target[] = tops.filter((top) => fitsOn(card, top));
    if (canGoHome(tableau, card)) targets.unshift('S');
    if (hasEmptyColumn) targets.push('0');
    if (hasEmptyCell && tops.includes(card)) targets.push('F');
    return targets.map((target): Move => `${card} ${target}`);
  });
}

/** Asked several times a move, so it lists nothing. The game must not be won. */
export function hasMove(tableau: Tableau): boolean {
  const tops = topCards(tableau);
  if (tops.length < tableau.columns.length || tableau.cells.includes(null)) return true;
  return freeCards(tableau).some((card) => canGoHome(tableau, card) || tops.some((top) => fitsOn(card, top)));
}

function whyNotFree(tableau: Tableau, card: Card): string | undefined {
  if (isHome(tableau, card)) return `${nameCard(card)} is already home`;
  const [, cover] = pileFrom(tableau, card);
  return cover && `${nameCard(card)} is under ${nameCard(cover)}`;
}

function whyNotOn(tableau: Tableau, card: Card, base: Card): string | undefined {
  if (rankOf(card) === KING) return 'a king cannot go on another card';
  if (!fitsOn(card, base)) {
    const wanted = `${isRed(card) ? 'black' : 'red'} ${nameRank(rankOf(card) + 1)}`;
    return `${nameCard(card)} goes on a ${wanted}, not on ${nameCard(base)}`;
  }
  if (tableau.cells.includes(base)) return `${nameCard(base)} is in a free cell, which holds one card`;
  return whyNotFree(tableau, base);
}

/** Why a target would not take this card, even if nothing covered it. The answer is a clause. */
export function whyNotTo(tableau: Tableau, card: Card, target: Target): string | undefined {
  switch (target) {
    case 'S': {
      const next = cardOf(tableau.foundations[suitOf(card)] + 1, suitOf(card));
      return next === card ? undefined : `${nameCard(next)} must go home before ${nameCard(card)}`;
    }
    case 'F':
      if (tableau.cells.includes(card)) return `${nameCard(card)} is already in a free cell`;
      if (tableau.cells.length === 0) return 'this game has no free cells';
      return tableau.cells.includes(null) ? undefined : 'every free cell is full';
    case '0':
      return countEmptyColumns(tableau) > 0 ? undefined : 'no column is empty';
    default:
      return whyNotOn(tableau, card, target);
  }
}

function whyNot(tableau: Tableau, move: Move): string | undefined {
  return whyNotFree(tableau, cardMoved(move)) ?? whyNotTo(tableau, cardMoved(move), targetOf(move));
}

export const isLegal = (tableau: Tableau, move: Move): boolean => whyNot(tableau, move) === undefined;

export function refuse(clause: string): never {
  throw new IllegalMoveError(`${capitalise(clause)}.`);
}

/** Makes a move that is known to be legal. `F` and `0` take the leftmost empty place. */
export function applyMove(tableau: Tableau, move: Move): Tableau {
  const card = cardMoved(move);
  const target = targetOf(move);
  const cell = target === 'F' ? tableau.cells.indexOf(null) : -1;
  const column = tableau.columns.findIndex((cards) => (cards.at(-1) ?? '0') === target);
  return {
    columns: tableau.columns.map((cards, index) => {
      if (index === column) return [...cards, card];
      return cards.at(-1) === card ? cards.slice(0, -1) : cards;
    }),
    cells: tableau.cells.map((held, index) => {
      if (index === cell) return card;
      return held === card ? null : held;
    }),
    foundations:
      target === 'S' ? { ...tableau.foundations, [suitOf(card)]: rankOf(card) } : tableau.foundations,
  };
}

/** Makes a move, or throws an `IllegalMoveError` that says why it cannot be made. */
export function moveCard(tableau: Tableau, move: Move): Tableau {
  if (!CANONICAL_MOVE.test(move)) {
    refuse(`${quote(move)} is not a move. Give a card and then F, S, 0 or another card, as in "TH F"`);
  }
  const obstacle = whyNot(tableau, move);
  return obstacle ? refuse(obstacle) : applyMove(tableau, move);
}

/** Where some moves lead, if all of them are legal. */
export function replay(start: Tableau, moves: readonly Move[]): Tableau | undefined {
  let tableau = start;
  for (const move of moves) {
    if (!isLegal(tableau, move)) return undefined;
    tableau = applyMove(tableau, move);
  }
  return tableau;
}
