// Codes and answers as the kernel holds them. See ../kernel/codes.ts and ../kernel/answers.ts.
import type { Code, Feedback, Rules } from '../rules/board.ts';
import type { Packed } from './load-kernel.ts';

export const SLOT_BITS = 4;
export const SLOT_MASK = 0xf;
export const NO_CODE = 0xffffffff;

export const packColours = (colours: number[]): Packed =>
  colours.reduce((packed, colour) => (packed << SLOT_BITS) | colour, 0) >>> 0;

export function pack(code: Code, { palette }: Rules): Packed {
  return packColours([...code].map((peg) => palette.findIndex(({ letter }) => letter === peg)));
}

export const colourAt = (code: Packed, slot: number): number => (code >>> (slot * SLOT_BITS)) & SLOT_MASK;

export function unpack(packed: Packed, { pegs, palette }: Rules): Code {
  let code = '';
  for (let slot = pegs - 1; slot >= 0; slot--) code += palette[colourAt(packed, slot)]?.letter;
  return code;
}

const rowOf = (total: number) => (total * (total + 1)) / 2;

export const winningAnswer = (pegs: number): number => rowOf(pegs) + pegs;

export function toFeedback(answer: number): Feedback {
  let total = 0;
  while (rowOf(total + 1) <= answer) total++;
  const black = answer - rowOf(total);
  return { black, white: total - black };
}
