import { pegs, Slots } from './codes';

const MAX_CLUES = 32;
const CLUE_BYTES = 32;
const CLUES = memory.data(MAX_CLUES * CLUE_BYTES, 16);

@unmanaged
export class Clue {
  tallies: v128;
  guess: u32;
  black: i32;
  /** Black and white together. */
  total: i32;
}

export let clueCount = 0;

export function clueAt(index: i32): Clue {
  return changetype<Clue>(CLUES + index * CLUE_BYTES);
}

export function clearClues(): void {
  clueCount = 0;
}

export function addClue(guess: u32, black: i32, white: i32): void {
  const clue = clueAt(clueCount++);
  clue.tallies = Tallies.of(guess, pegs);
  clue.guess = guess;
  clue.black = black;
  clue.total = black + white;
}

/** A bag as a vector, with the number of pegs of colour c in lane c. */
export class Tallies {
  @inline static of(code: u32, length: i32): v128 {
    const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    let tallies = i8x16.splat(0);
    for (let slot = 0; slot < length; slot++) {
      tallies = i8x16.sub(tallies, i8x16.eq(lanes, i8x16.splat(i8(Slots.get(code, slot)))));
    }
    return tallies;
  }

  /** The total of black and white between two bags. */
  @inline static shared(first: v128, second: v128): i32 {
    const shared = i8x16.min_u(first, second);
    const folded = i64x2.extract_lane(shared, 0) + i64x2.extract_lane(shared, 1);
    // The product's top byte is the sum of all eight.
    return i32((folded * 0x0101010101010101) >>> 56);
  }
}
