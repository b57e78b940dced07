import { useState } from 'react';
import { times } from '../../../ui/times.ts';

/** The row that is being filled in. An empty hole is the empty string. */
export interface Draft {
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
export function useDraft(pegs: number, turn: string): Draft {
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
