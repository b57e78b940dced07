// The second half of a double tap was aimed before the first half's effect could be seen. So it is dropped if the
// first made a move, or changed which control is there. A control that stays as it was, such as Undo, repeats.

const GAP_MS = 300;
const SLIP_PIXELS = 20;

interface Tap {
  x: number;
  y: number;
  control: Element | null | undefined;
  label: string | null | undefined;
  isMouse: boolean;
  liftedAt?: number;
  hasMadeMove?: boolean;
  isDropped?: boolean;
}

let earlier: Tap | undefined;
let latest: Tap | undefined;

const controlAt = (x: number, y: number) =>
  document.elementFromPoint(x, y)?.closest('button, a, label, dialog');

function dropIfSpent(): void {
  // A third tap begins a new pair, or someone who taps on and on would never be heard.
  if (!latest || !earlier || earlier.isDropped) return;
  const { x, y, control, label, hasMadeMove } = earlier;
  latest.isDropped = hasMadeMove || controlAt(x, y) !== control || control?.textContent !== label;
}

function press({ clientX: x, clientY: y, pointerType, timeStamp }: PointerEvent): void {
  const control = controlAt(x, y);
  earlier = latest;
  latest = { x, y, control, label: control?.textContent, isMouse: pointerType === 'mouse' };
  if (latest.isMouse || earlier?.liftedAt === undefined) return;
  if (timeStamp - earlier.liftedAt < GAP_MS && Math.hypot(x - earlier.x, y - earlier.y) < SLIP_PIXELS)
    dropIfSpent();
}

export function guardAgainstDoubleTaps(): void {
  addEventListener('pointerdown', press, true);
  addEventListener(
    'pointerup',
    ({ timeStamp }) => latest && Object.assign(latest, { liftedAt: timeStamp }),
    true,
  );
  // The system counts a mouse's clicks, at the speed that its owner chose. Not every phone counts taps.
  addEventListener('mousedown', ({ detail }) => latest?.isMouse && detail > 1 && dropIfSpent(), true);
  addEventListener(
    'click',
    (event) => {
      // A click that a key made has no count.
      if (event.detail === 0 || !isTapDropped()) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}

/** For whatever hears taps as pointer events, and not as clicks. */
export const isTapDropped = (): boolean => latest?.isDropped === true;

export function noteMove(): void {
  if (latest) latest.hasMadeMove = true;
}
