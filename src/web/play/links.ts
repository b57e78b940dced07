// A link that opens a game: its options as the query, with `seed`, `players` and `moves` beside them.

import { InputError } from '../../core/errors.ts';
import { checkLength } from '../../core/text.ts';
import type { Session } from '../../session/session.ts';
import type { Start } from '../../session/start.ts';
import { hrefOf } from '../app/router.ts';

/** In characters. It holds a game of 2048 of about 100,000 moves. */
export const LINK_LIMIT = 200_000;

const splitList = (text: string) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

function unseal(sealed: string): URLSearchParams {
  try {
    return new URLSearchParams(atob(sealed));
  } catch {
    throw new InputError('This link is damaged. It may have been cut short when it was copied.');
  }
}

/** Also takes the command line's spellings, `colors` and `no-repeats`. */
export function readLink(query: URLSearchParams): Start {
  checkLength('A link', String(query).replaceAll('%2C', ','), LINK_LIMIT);
  const sealed = query.get('sealed');
  const given = Object.fromEntries(sealed === null ? query : unseal(sealed));
  const { seed, players, moves = '', colors, 'no-repeats': noRepeats, ...options } = given;
  if (colors !== undefined) options.colours = colors;
  if (noRepeats !== undefined) options.repeats = 'off';
  return {
    options,
    seed,
    players: players === undefined ? undefined : splitList(players.toLowerCase()),
    moves: splitList(moves),
  };
}

/** A game with secrets has its query sealed, so that a glance at the link does not give the code away. */
export function writeLink({ match, record }: Session, players: string[], withMoves: boolean): string {
  const { game } = match;
  const { options, seed, moves } = record;
  const place = `play/${game.id}`;
  // Without its secret first move, it would not be the same game.
  const kept = withMoves ? moves : moves.slice(0, match.hidesMove(0) ? 1 : 0);
  const href = hrefOf(place, { ...options, seed, players: players.join(), moves: kept.join() || undefined });
  return game.secrets
    ? hrefOf(place, { sealed: btoa(href.slice(href.indexOf('?') + 1)).replace(/=+$/, '') })
    : href;
}
