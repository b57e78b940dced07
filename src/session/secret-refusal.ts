import { IllegalMoveError } from '../core/errors.ts';
import { take } from '../core/game.ts';
import type { Gesture, Match } from '../core/match.ts';
import { LISTED_MOVES } from '../core/picture.ts';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];

/** The refusal of a secret move, or one with no reason if it quotes the move. */
export function keepSecret(error: unknown, gesture: Gesture, match: Match): unknown {
  if (!(error instanceof IllegalMoveError)) return error;
  const legal = take(match.getVisibleMoves(), LISTED_MOVES).map(wordsOf);
  // A word that every move has, such as "bid", gives nothing away.
  const isTelling = (word: string) => !legal.every((words) => words.includes(word));
  const said = wordsOf(error.message);
  if (!wordsOf(String(gesture)).some((word) => said.includes(word) && isTelling(word))) return error;
  return new IllegalMoveError('That move is refused. The reason would show your secret, so it is left out.');
}
