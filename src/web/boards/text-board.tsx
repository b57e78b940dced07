import './text-board.css';
import { useState } from 'react';
import { formatBoardOf, type Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { Button } from '../ui/button.tsx';
import type { BoardProps, Look } from './look.ts';

/** For a game that has no picture. Its board is the text that `formatBoardOf` gives. */
export function TextBoard({ board, interactive, suggestion, onGesture }: BoardProps<string>) {
  const [move, setMove] = useState('');
  return (
    <form
      className="text-board"
      onSubmit={(event) => {
        event.preventDefault();
        onGesture?.(move);
        setMove('');
      }}
    >
      <pre>{board}</pre>
      {suggestion && <p>Suggested move: {suggestion}</p>}
      {onGesture && (
        <div className="cluster">
          <input
            className="text-field"
            aria-label="Your move"
            placeholder="Your move"
            autoCapitalize="off"
            value={move}
            onChange={({ target }) => setMove(target.value)}
          />
          <Button type="submit" kind="primary" disabled={!interactive}>
            Play
          </Button>
        </div>
      )}
    </form>
  );
}

/** For a built-in game that has no look of its own: its text picture and a move box. */
export function createTextLook(game: Game): Look {
  return {
    Board: (props) => <TextBoard {...props} board={formatBoardOf(game, props.board, props.options)} />,
    soundOf: () => 'disc',
    prompt: () => 'Type a move.',
    guide: {
      lessons() {
        const match = new Match(game);
        return [{ text: game.formatHelp?.(match.options) ?? 'Type a move.', board: match.getBoard() }];
      },
      keys: [['Enter', 'Play the move that you typed']],
    },
  };
}
