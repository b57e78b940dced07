import { formatBoardOf, type Game } from '../core/game.ts';
import { printable } from '../core/text.ts';
import { boards } from './games/index.ts';
import type { TerminalBoard } from './games/terminal-board.ts';

/** A built-in game's coloured board, or else the game's own text. */
export async function loadPicture(
  { source, game }: { source: string; game: Pick<Game, 'formatBoard'> },
  options: object,
): Promise<TerminalBoard> {
  const loaded = await boards.get(source)?.();
  return loaded?.board ?? { draw: (board) => printable(formatBoardOf(game, board, options)) };
}
