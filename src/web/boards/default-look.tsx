import { formatBoardOf, type Game, withoutSecrets } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { listOtherMoves } from '../../core/picture.ts';
import { pictureOf } from '../../core/picture-check.ts';
import type { BoardProps, Look } from './look.ts';
import { type Sight, SightBoard } from './sight-board.tsx';

/** For a game that has no look of its own: the picture that it draws, or else its text. */
export function createDefaultLook(game: Game): Look {
  function Board({ board, seat = null, moves, ...props }: BoardProps) {
    const options = withoutSecrets(game, props.options);
    const picture = pictureOf(game, board, options, seat);
    const sight: Sight = {
      picture,
      text: picture ? '' : formatBoardOf(game, board, options),
      otherMoves: props.interactive && moves ? listOtherMoves(picture, moves) : [],
      readsText: game.parseMove !== undefined || !moves,
    };
    return <SightBoard {...props} board={sight} />;
  }

  return {
    Board,
    soundOf: () => 'knock',
    prompt: () => '',
    guide: {
      lessons(options) {
        const match = new Match(game, { options });
        return [{ text: game.formatHelp?.(match.options) ?? 'Choose a move.', board: match.getBoard(null) }];
      },
      keys: [
        ['← → ↑ ↓', 'Choose a move'],
        ['Enter', 'Play it'],
      ],
    },
  };
}
