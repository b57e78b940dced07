import './text-board.css';
import { useState } from 'react';
import { Button } from '../ui/button.tsx';
import type { BoardProps } from './board-props.ts';

/** For a game that has no picture. Its board is the text that `formatBoardOf` gives. */
function TextBoard({ board, interactive, suggestion, onGesture }: BoardProps<string>) {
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

export const textFace = { Board: TextBoard };
