import './game-board.css';
import { type ComponentProps, useEffectEvent, useLayoutEffect } from 'react';
import type { Gesture } from '../../core/match.ts';
import { noteMove } from '../ui/double-tap.ts';
import type { BoardProps, Look } from './look.ts';

/** It fills its parent, which must have a height. */
export const Felt = (props: ComponentProps<'div'>) => <div className="felt game-board" {...props} />;

interface Props extends BoardProps {
  look: Pick<Look, 'Board'>;
  /** A hidden board keeps its size and its half-made move. */
  isHidden?: boolean;
  /** The player is about to try something else, so the last refusal may no longer be true. */
  onAttempt?(): void;
}

/** A game's board on the felt. A double tap on it makes one move. */
export function GameBoard({ look, isHidden, onAttempt, onGesture, ...props }: Props) {
  const hearKey = useEffectEvent(() => props.interactive && onAttempt?.());
  useLayoutEffect(() => {
    const listener = () => hearKey();
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);

  function report(gesture: Gesture) {
    noteMove();
    onGesture?.(gesture);
  }

  return (
    <Felt style={isHidden ? { visibility: 'hidden' } : undefined} onPointerDownCapture={onAttempt}>
      <look.Board {...props} onGesture={onGesture && report} />
    </Felt>
  );
}
