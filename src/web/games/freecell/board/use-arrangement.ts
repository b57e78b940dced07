import { useEffect, useMemo, useState } from 'react';
import type { Board, Drop } from '../../../../games/freecell/rules.ts';
import { useDerived } from '../../../boards/use-derived.ts';
import { type Arrangement, arrange, rememberSeating } from './arrangement.ts';

/** The board as it is drawn, and a way to say where the card of the coming move was let go. */
export function useArrangement(board: Board, isPlayed: boolean): [Arrangement, (drop?: Drop) => void] {
  // A drop holds until the board that it leads to arrives, which online is not at once.
  const [pending, setPending] = useState<{ drop?: Drop; moveCount: number }>();
  const source = useMemo(() => ({ board, pending }), [board, pending]);
  const arrangement = useDerived(source, (_, before?: Arrangement) =>
    arrange(board, before, before?.board.moveCount === pending?.moveCount ? pending?.drop : undefined),
  );
  useEffect(() => {
    if (isPlayed) rememberSeating(arrangement);
  }, [arrangement, isPlayed]);
  return [arrangement, (drop) => setPending({ drop, moveCount: board.moveCount })];
}
