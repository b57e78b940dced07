import {
  type PointerEvent as ReactPointerEvent,
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
  useState,
} from 'react';
import { isTapDropped } from '../ui/double-tap.ts';

/** A press that travels less than this is a tap. */
const DRAG_PIXELS = 8;

export interface Drag<Item> {
  item: Item;
  /** Where the pointer is in the window, and how far it has come. */
  x: number;
  y: number;
  dx: number;
  dy: number;
}

interface Handlers<Item> {
  onTap?(item: Item): void;
  onDrop(drag: Drag<Item>): void;
}

/** Follows a mouse, pen or finger from `grab` until it lets go. `drag` is set once it has really moved. */
export function useDrag<Item>({ onTap, onDrop }: Handlers<Item>) {
  const [held, setHeld] = useState<Drag<Item> & { pointerId: number; hasMoved: boolean }>();

  const follow = useEffectEvent(({ type, pointerId, clientX: x, clientY: y }: PointerEvent) => {
    if (held?.pointerId !== pointerId) return;
    const [dx, dy] = [held.dx + x - held.x, held.dy + y - held.y];
    const moved = { ...held, x, y, dx, dy, hasMoved: held.hasMoved || Math.hypot(dx, dy) >= DRAG_PIXELS };
    setHeld(type === 'pointermove' ? moved : undefined);
    if (type !== 'pointerup') return;
    if (moved.hasMoved) onDrop(moved);
    else if (!isTapDropped()) onTap?.(held.item);
  });

  useLayoutEffect(() => {
    const leaving = new AbortController();
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => follow(event), { signal: leaving.signal });
    }
    return () => leaving.abort();
  }, []);

  function grab(item: Item, { button, isPrimary, pointerId, clientX: x, clientY: y }: ReactPointerEvent) {
    if (button === 0 && isPrimary) setHeld({ item, pointerId, x, y, dx: 0, dy: 0, hasMoved: false });
  }

  return { drag: held?.hasMoved ? held : undefined, grab };
}

/** An element's size in pixels, once it has one. */
export function useSize(ref: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** A value that follows `source` and depends on what it was before, as the pieces of an animation do. */
export function useDerived<Source, Value>(
  source: Source,
  derive: (source: Source, before?: Value) => Value,
): Value {
  const [held, setHeld] = useState(() => ({ source, value: derive(source) }));
  if (held.source === source) return held.value;
  const value = derive(source, held.value);
  setHeld({ source, value });
  return value;
}
