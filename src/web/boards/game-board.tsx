import './game-board.css';
import type { ReactNode } from 'react';
import type { BoardProps, Look } from './look.ts';

/** It fills its parent, which must have a height. */
export const Felt = ({ children }: { children: ReactNode }) => (
  <div className="felt game-board">{children}</div>
);

/** A game's board on the felt. */
export function GameBoard({ look, ...props }: BoardProps & { look: Pick<Look, 'Board'> }) {
  return (
    <Felt>
      <look.Board {...props} />
    </Felt>
  );
}
