import type { Game } from '../core/game.ts';
import type { OptionValues } from '../core/options.ts';
import { textOf } from '../core/picture-text.ts';
import { printable } from '../core/text.ts';
import { boards } from './games/index.ts';
import type { TerminalBoard } from './games/terminal-board.ts';

/** A built-in game's coloured board, or else the game's own text. */
export async function loadPicture(
  { source, game }: { source: string; game: Pick<Game, 'name' | 'draw' | 'formatBoard'> },
  options: object,
  habits: OptionValues,
): Promise<TerminalBoard> {
  const loaded = await boards.get(source)?.();
  if (!loaded) return { draw: (board) => printable(textOf(game, board, options, null)) };
  return { ...loaded.board, draw: (board, cursor) => loaded.board.draw(board, cursor, habits) };
}
