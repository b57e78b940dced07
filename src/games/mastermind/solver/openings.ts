import type { Rules } from '../rules/board.ts';
import type { Packed } from './load-kernel.ts';
import { packColours } from './packing.ts';

/** Each way to share out some pegs among the colours from `colour` up, no later one having more. */
function listPatterns(pegs: number, most: number, colour: number, colours: number): number[][] {
  if (pegs === 0) return [[]];
  if (colour === colours) return [];
  return Array.from({ length: Math.min(pegs, most) }, (_, index) => index + 1).flatMap((run) =>
    listPatterns(pegs - run, run, colour + 1, colours).map((rest) => [...Array(run).fill(colour), ...rest]),
  );
}

/** The first guesses that really differ: at four pegs, rbgy, rrbg, rrbb, rrrb and rrrr. */
export function listOpenings({ pegs, palette, repeats }: Rules): Packed[] {
  return listPatterns(pegs, repeats ? pegs : 1, 0, palette.length).map(packColours);
}
