import { useEffect, useState } from 'react';
import type { Board } from '../../../../games/mastermind/rules.ts';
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

const STORAGE_KEY = 'parlour-row';

/** The tab's own storage outlives a reload, and no other tab sees it. A browser may refuse it altogether. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The row that was being filled in on this very turn when the page was reloaded. */
function recall(turn: string): string[] | undefined {
  const [stored, letters] = withStorage((storage) => storage.getItem(STORAGE_KEY))?.split('\n') ?? [];
  return stored === turn ? letters?.split(',') : undefined;
}

/**
 * The draft is forgotten when the board changes, and not before: a refused guess stays to be mended. If it
 * `isInUse`, a guess outlives a reload. A code that is being made is a secret, and is never stored.
 */
export function useDraft({ pegs, palette, stage, rows }: Board, isInUse: boolean): Draft {
  const turn = JSON.stringify([pegs, palette.map(({ letter }) => letter), stage, rows]);
  const isKept = isInUse && stage === 'breaking';
  const blank = { turn, letters: times(pegs).map(() => ''), chosen: 0 };
  const [held, setHeld] = useState(() => ({ ...blank, letters: (isKept && recall(turn)) || blank.letters }));
  if (held.turn !== turn) setHeld(blank);

  useEffect(() => {
    if (!isKept) return;
    withStorage((storage) => storage.setItem(STORAGE_KEY, `${held.turn}\n${held.letters.join()}`));
    // A reload does not come here. A new game does, and so starts with an empty row.
    return () => withStorage((storage) => storage.removeItem(STORAGE_KEY));
  }, [isKept, held]);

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
