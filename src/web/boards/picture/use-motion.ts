import { type RefObject, useLayoutEffect, useRef } from 'react';

/** A piece as it was last drawn. Its place is from the picture's centre, in units, so that a resize moves nothing. */
interface Seen {
  face: string | undefined;
  colour: string;
  x: number;
  y: number;
}

const APPEAR: Keyframe[] = [{ opacity: 0, scale: 1.35 }, {}];
const TUMBLE: Keyframe[] = [{ rotate: '-220deg', scale: 0.5, translate: '-60% -30%' }, {}];
const TIMING = { duration: 320, easing: 'ease-out', fill: 'backwards' } as const;
/** Pieces turn one after another, outwards from the one that was put down. */
const MS_PER_UNIT = 90;

const turnOver = (from: string, to: string): Keyframe[] => [
  { backgroundColor: from },
  { backgroundColor: from, scale: '0 1.15', offset: 0.5 },
  { backgroundColor: to, scale: '0 1.15', offset: 0.5 },
  { backgroundColor: to },
];

/** Animates the elements with a `data-piece` as they appear, move or change their `data-face`. */
export function useMotion(root: RefObject<HTMLElement | null>, drawn: string): void {
  const last = useRef<Map<string | undefined, Seen>>(undefined);
  useLayoutEffect(() => {
    const picture = root.current;
    if (!picture) return;
    const frame = picture.getBoundingClientRect();
    const unit = Number.parseFloat(getComputedStyle(picture).fontSize);
    const elements = [...picture.querySelectorAll<HTMLElement>('[data-piece]')];
    for (const animation of elements.flatMap((element) => element.getAnimations())) animation.cancel();
    const before = last.current;
    const pieces = elements.map((element) => {
      const { x, y } = element.getBoundingClientRect();
      const now: Seen = {
        face: element.dataset.face,
        colour: getComputedStyle(element).backgroundColor,
        x: (x - frame.x - frame.width / 2) / unit,
        y: (y - frame.y - frame.height / 2) / unit,
      };
      return { element, now, was: before?.get(element.dataset.piece) };
    });
    last.current = new Map(pieces.map(({ element, now }) => [element.dataset.piece, now]));
    if (!before || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

    const placed = pieces.find(({ was }) => !was)?.now;
    for (const { element, now, was } of pieces) {
      const { kind } = element.dataset;
      const [dx, dy] = was ? [was.x - now.x, was.y - now.y] : [0, 0];
      if (Math.hypot(dx, dy) > 0.05)
        element.animate([{ translate: `${dx * unit}px ${dy * unit}px`, zIndex: 2 }, {}], TIMING);
      if (was && was.face === now.face) continue;
      if (kind === 'die') element.animate(TUMBLE, TIMING);
      else if (!was) element.animate(APPEAR, TIMING);
      else if (kind === 'card') element.animate([{ scale: '0 1.08' }, {}], TIMING);
      else if (kind !== 'disc') element.animate([{ scale: 1.12 }, {}], TIMING);
      else {
        const delay = placed ? MS_PER_UNIT * Math.hypot(placed.x - now.x, placed.y - now.y) : 0;
        element.animate(turnOver(was.colour, now.colour), { ...TIMING, easing: 'ease-in-out', delay });
      }
    }
  }, [root, drawn]);
}
