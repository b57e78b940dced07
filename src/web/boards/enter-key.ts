// A button keeps the focus after a click, and would then take the Enter that was meant for the board.

let hasClickedLast = false;

function noteInput(event: Event): void {
  if (event instanceof PointerEvent) hasClickedLast = true;
  else if (event instanceof KeyboardEvent && event.key === 'Tab') hasClickedLast = false;
}

for (const type of ['pointerdown', 'keydown']) addEventListener(type, noteInput, { capture: true });

/** Enter is the board's, unless the person has gone to some control with the keyboard. */
export function isEnterForBoard({ key, target }: KeyboardEvent): boolean {
  const isOnControl = target instanceof Element && target.closest('button, a, summary') !== null;
  return key === 'Enter' && (hasClickedLast || !isOnControl);
}
