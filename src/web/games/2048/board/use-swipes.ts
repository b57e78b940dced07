import { type RefObject, useEffectEvent, useLayoutEffect } from 'react';
import type { Move } from '../../../../games/2048/rules.ts';

const SWIPE_PIXELS = 24;

/** Hears swipes anywhere in the swipe area around an element, or on the element itself if it has none. */
export function useSwipes(
  ref: RefObject<HTMLElement | null>,
  isListening: boolean,
  onSwipe: (move: Move) => void,
) {
  const report = useEffectEvent(onSwipe);
  useLayoutEffect(() => {
    const area = ref.current?.closest<HTMLElement>('[data-swipe-area]') ?? ref.current;
    if (!area || !isListening) return;
    let start: PointerEvent | undefined;

    const press = (event: PointerEvent) => {
      const isOnControl = (event.target as Element).closest('dialog, input, textarea') !== null;
      start = isOnControl || event.button !== 0 ? undefined : event;
    };
    // The move is made as soon as its direction is clear, without waiting for the finger to lift.
    const drag = ({ pointerId, buttons, clientX, clientY }: PointerEvent) => {
      if (start?.pointerId !== pointerId || buttons === 0) return;
      const [across, down] = [clientX - start.clientX, clientY - start.clientY];
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      start = undefined;
      if (Math.abs(across) > Math.abs(down)) report(across > 0 ? 'd' : 'a');
      else report(down > 0 ? 's' : 'w');
    };

    area.classList.add('hears-swipes');
    area.addEventListener('pointerdown', press);
    area.addEventListener('pointermove', drag);
    return () => {
      area.classList.remove('hears-swipes');
      area.removeEventListener('pointerdown', press);
      area.removeEventListener('pointermove', drag);
    };
  }, [ref, isListening]);
}
