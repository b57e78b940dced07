import './game-board.css';
import type { BoardProps } from './board-props.ts';
import type { Face } from './look.ts';

/** A game's board on the felt. It fills its parent, which must have a height. */
export function GameBoard({ face, ...props }: BoardProps & { face: Pick<Face, 'Board'> }) {
  return (
    <div className="felt game-board">
      <face.Board {...props} />
    </div>
  );
}
