import { useRef, useState } from 'react';
import { plural } from '../../../../core/text.ts';
import { type Board, COLOURS, digitOf, nameOf } from '../../../../games/mastermind/rules.ts';
import { useKeys } from '../../../app/hooks.ts';
import { announce } from '../../../app/notices.ts';
import { playSound } from '../../../app/sound.ts';
import { isEnterForBoard } from '../../../boards/enter-key.ts';
import { useDrag } from '../../../boards/hooks.ts';
import type { BoardProps } from '../../../boards/look.ts';
import { useDraft } from './use-draft.ts';

export type Composer = ReturnType<typeof useComposer>;

/** Every way to fill in a row and hand it in: by tapping, dragging or typing. */
export function useComposer(props: BoardProps<Board>) {
  const { board, interactive = false, suggestion, isOverlooked, onGesture, onRefusal } = props;
  const { palette, rows, stage } = board;
  const draft = useDraft(board, onGesture !== undefined);
  const [isPeeking, setPeeking] = useState(false);
  const canCover = stage === 'making' && isOverlooked === true;
  const isCovered = canCover && !isPeeking;
  const submitButton = useRef<HTMLButtonElement>(null);

  function put(letter: string, hole = draft.next) {
    if (!interactive) return;
    if (hole < 0) return onRefusal?.('The row is full. Hand it in, or take a peg out.');
    draft.put(letter, hole);
    playSound('peg');
    announce(`Peg ${hole + 1} ${isCovered ? 'placed' : nameOf(letter)}.`);
  }

  /** The row as it is drawn, with a suggestion's pegs in the empty holes. */
  const shown = draft.letters.map((letter, hole) => letter || suggestion?.[hole] || '').join('');

  function submit() {
    const missing = board.pegs - shown.length;
    if (missing > 0) onRefusal?.(`The row needs ${plural(missing, 'more peg')}.`);
    else onGesture?.([shown]);
  }

  const lastGuess = rows.at(-1)?.guess;
  const copyLast = () => lastGuess && draft.fill(lastGuess);

  const { drag, grab } = useDrag<{ letter: string; from?: number }>({
    onDrop({ item: { letter, from }, x, y }) {
      const hole = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-hole]')?.dataset.hole;
      if (from === undefined) return hole && put(letter, Number(hole));
      return hole ? draft.swap(from, Number(hole)) : draft.take(from);
    },
  });

  useKeys((key, event) => {
    const colour = palette.find(({ letter }, index) => key === letter || key === String(digitOf(index)));
    if (colour) put(colour.letter);
    else if (key === 'Backspace') draft.take();
    else if (key === '=') copyLast();
    else if (isEnterForBoard(event)) {
      if (!event.repeat) submit();
    } else if (COLOURS.some(({ letter }) => letter === key))
      onRefusal?.(`This game has no ${nameOf(key)} pegs.`);
    else return false;
    // After typing, Enter should hand in the row, wherever Tab had gone before.
    submitButton.current?.focus({ preventScroll: true });
    return true;
  }, interactive);

  const togglePeek = canCover ? () => setPeeking(!isPeeking) : undefined;
  return {
    board,
    interactive,
    suggestion,
    draft,
    shown,
    drag,
    isCovered,
    submitButton,
    grab,
    put,
    submit,
    copyLast,
    togglePeek,
  };
}
