import {
  type Bitboard,
  childrenOf,
  EMPTY_BITBOARD,
  isLost,
} from '../../src/games/connect-four/solver/bitboard.ts';
import { type Book, indexOf } from '../../src/games/connect-four/solver/book.ts';
import { negate, winNow } from '../../src/games/connect-four/solver/score.ts';

/** The positions after each number of plies, mirror images merged. Neighbours in a list are close relatives. */
export function listOpenings(plies: number): Bitboard[][] {
  let level = [EMPTY_BITBOARD];
  const levels = [level];
  while (levels.length <= plies) {
    const children = level.filter((bits) => !isLost(bits)).flatMap(childrenOf);
    level = [...new Map(children.map((child) => [indexOf(child), child])).values()];
    levels.push(level);
  }
  return levels;
}

/** The score that follows from the rules or from the book's scores for every move, if one does. */
export function deduce(book: Book, bits: Bitboard): number | undefined {
  if (isLost(bits)) return negate(winNow(bits.emptyCount + 1));
  const children = childrenOf(bits);
  if (children.some(isLost)) return winNow(bits.emptyCount);
  const scores = children.map((child) => book.get(child));
  return scores.every((score) => score !== undefined) ? negate(Math.min(...scores)) : undefined;
}
