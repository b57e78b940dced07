import { useRef, useState } from 'react';
import { plural } from '../../../../core/text.ts';
import { type Board, COLOURS, digitOf, nameOf } from '../../../../games/mastermind/rules.ts';
import { useKeys } from '../../../app/hooks.ts';
import { announce } from '../../../app/notices.ts';
import { playSound } from '../../../app/sound.ts';
import { useDrag } from '../../../boards/hooks.ts';
import type { BoardProps } from '../../../boards/look.ts';
import { times } from '../../../ui/drawing.ts';

/** The row that is being filled in. An empty hole is the empty string. */
interface Draft {
  letters: string[];
  /** The hole that takes the next peg, or -1 when all are full. */
  next: number;
  /** Puts a peg in a hole, by default the next. */
  put(letter: string, hole?: number): void;
  /** Empties a hole and makes it the next. By default it is the last full one. */
  take(hole?: number): void;
  swap(hole: number, other: number): void;
  fill(code: string): void;
}

/** The draft is forgotten whenever `turn` changes, and not before: a refused guess stays to be mended. */
function useDraft(pegs: number, turn: string): Draft {
  const blank = { turn, letters: times(pegs).map(() => ''), chosen: 0 };
  const [held, setHeld] = useState(blank);
  if (held.turn !== turn) setHeld(blank);
  const { letters, chosen } = held;
  const next = letters.includes('', chosen) ? letters.indexOf('', chosen) : letters.indexOf('');
  const change = (changed: string[], hole = 0) => setHeld({ turn, letters: changed, chosen: hole });
  return {
    letters,
    next,
    put: (letter, hole = next) => hole >= 0 && change(letters.with(hole, letter), hole === next ? hole : 0),
    take: (hole = letters.findLastIndex(Boolean)) => hole >= 0 && change(letters.with(hole, ''), hole),
    swap: (hole, other) => change(letters.with(hole, letters[other] ?? '').with(other, letters[hole] ?? '')),
    fill: (code) => change([...code]),
  };
}

export type Composer = ReturnType<typeof useComposer>;

/** Every way to fill in a row and hand it in: by tapping, dragging or typing. */
export function useComposer(props: BoardProps<Board>) {
  const { board, interactive = false, suggestion, isOverlooked, onGesture, onRefusal } = props;
  const { pegs, palette, rows, stage } = board;
  const draft = useDraft(pegs, `${pegs} ${palette.length} ${stage} ${rows.length}`);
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

  function submit() {
    const missing = draft.letters.filter((letter) => letter === '').length;
    if (missing === pegs && suggestion) onGesture?.([suggestion]);
    else if (missing > 0) onRefusal?.(`The row needs ${plural(missing, 'more peg')}.`);
    else onGesture?.([draft.letters.join('')]);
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

  useKeys((key, { target }) => {
    const colour = palette.find(({ letter }, index) => key === letter || key === String(digitOf(index)));
    if (colour) put(colour.letter);
    else if (key === 'Backspace') draft.take();
    else if (key === '=') copyLast();
    else if (key === 'Enter' && !(target as Element).closest('button, a')) submit();
    else if (COLOURS.some(({ letter }) => letter === key))
      onRefusal?.(`This game has no ${nameOf(key)} pegs.`);
    else return false;
    // After typing, Enter should hand in the row, whichever button was last clicked.
    submitButton.current?.focus({ preventScroll: true });
    return true;
  }, interactive);

  const togglePeek = canCover ? () => setPeeking(!isPeeking) : undefined;
  return {
    board,
    interactive,
    suggestion,
    draft,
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
