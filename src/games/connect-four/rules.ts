import type { RulesPart } from '../../core/definition.ts';
import { worded } from './notation/wording.ts';
import type { Board, Options } from './rules/board.ts';
import { connectFour } from './rules/game.ts';

export { formatBoard } from './notation/picture.ts';
export * from './rules/board.ts';
export { connectFour } from './rules/game.ts';
export { MAX_SIDE, MIN_CONNECT, MIN_SIDE } from './rules/options.ts';

export const rules: RulesPart<Board, Options> = {
  game: connectFour,
  ...worded,
  caption: (_, { rows, columns, connect }) => `${rows} × ${columns}, ${connect} in a line`,
  nameMove: (move) => `column ${move}`,
  narrate: (_, { rows, lastMove }, moves) =>
    `played column ${moves?.[0]}, row ${rows.length - (lastMove?.row ?? 0)}`,
};
