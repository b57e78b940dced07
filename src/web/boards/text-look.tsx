import { formatBoardOf } from '../../core/defaults.ts';
import type { Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import type { Face } from './look.ts';
import { textFace } from './text-board.tsx';

const PACE_MS = 800;

/** For a built-in game that has no face of its own: its text picture and a move box. */
export function createPlainFace(game: Game): Face {
  const names = Object.keys(game.options?.fields ?? {}).filter((name) => name !== 'seats');
  return {
    Board: (props) => <textFace.Board {...props} board={formatBoardOf(game, props.board, props.options)} />,
    caption: () => '',
    figures: () => [],
    narrate: (_before, _after, moves) => (game.secrets?.hidesMove ? 'moved' : `played ${moves.join(', ')}`),
    adviceOmitsMove: true,
    soundOf: () => 'disc',
    prompt: () => 'Type a move.',
    guide: {
      lessons() {
        const match = new Match(game);
        return [{ text: game.formatHelp?.(match.options) ?? 'Type a move.', board: match.getBoard() }];
      },
      keys: [['Enter', 'Play the move that you typed']],
    },
    form: { main: names, more: [] },
    paceMs: PACE_MS,
  };
}
