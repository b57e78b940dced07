import './game-board.css';
import type { BoardProps, Look } from './look.ts';

/** A game's board on the felt. It fills its parent, which must have a height. */
export function GameBoard({ look, ...props }: BoardProps & { look: Pick<Look, 'Board'> }) {
  return (
    <div className="felt game-board">
      <look.Board {...props} />
    </div>
  );
}
