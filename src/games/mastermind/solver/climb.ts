// Finds a good guess where there are too many to try. Starting from codes that fit, it changes a peg or swaps
// two for as long as that helps. Guesses are rated on a small sample of the codes, and the best few again on a
// large one.

import { type Budget, startClock } from '../../../core/budget.ts';
import { createRandom, type Random } from '../../../core/random.ts';
import { type Clue, countCodes, type Rules } from '../rules/board.ts';
import { Candidates } from './candidates.ts';
import {
  colourAt,
  type Kernel,
  type Packed,
  packColours,
  type SetRef,
  SLOT_BITS,
  winningAnswer,
} from './load-kernel.ts';

/**
 * About how many guesses in all a good player needs for a group of codes. A few codes take one guess to tell
 * apart and one to name. Beyond that, each further guess divides the group by a factor that grows with the pegs.
 */
function estimateTotal(size: number, pegs: number): number {
  const few = winningAnswer(pegs) / 2;
  const factor = 4 + 1.25 * pegs;
  return 2 * size - 1 + (size * Math.log1p((Math.max(size - 2, 0) / few) ** 2)) / (2 * Math.log(factor));
}

/** The result estimates the guesses still needed, on average, by a game that goes on with a guess. */
export function useEstimates(candidates: Candidates, set: SetRef): (guess: Packed) => number {
  const { kernel, rules } = candidates;
  const size = kernel.countOf(set);
  const scale = candidates.count / size;
  const costOf = (group: number) => estimateTotal(group * scale, rules.pegs) / scale;
  candidates.useCosts(costOf, size, costOf(1));
  return (guess) => 1 + kernel.rateGuess(set, guess) / size;
}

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

export const FINE_SAMPLE = 32_768;
const COARSE_SAMPLE = 2048;
const FINALISTS = 48;
/** In scores. */
const DEFAULT_EFFORT = 40_000_000;
/** What rating a guess costs apart from its scores, in the same unit. */
const RATING_OVERHEAD = 400;
/** Given a time, the search may go on this many times longer. More effort than that finds nothing better. */
const MAX_STRETCH = 10;

/** Without repeats, a change to a colour that is already there is left to the swaps. */
function listNeighbours(guess: Packed, { pegs, palette, repeats }: Rules): Packed[] {
  const colours = Array.from({ length: pegs }, (_, slot) => colourAt(guess, slot));
  const neighbours: Packed[] = [];
  for (const [slot, colour] of colours.entries()) {
    for (let other = 0; other < palette.length; other++) {
      if (repeats ? other === colour : colours.includes(other)) continue;
      neighbours.push((guess ^ ((colour ^ other) << (slot * SLOT_BITS))) >>> 0);
    }
    for (let before = 0; before < slot; before++) {
      const change = colour ^ colourAt(guess, before);
      if (change === 0) continue;
      neighbours.push((guess ^ (change << (slot * SLOT_BITS)) ^ (change << (before * SLOT_BITS))) >>> 0);
    }
  }
  return neighbours;
}

/** Best first. Equals keep their order. */
export function rankGuesses(guesses: Iterable<Packed>, rate: (guess: Packed) => number): Packed[] {
  const rated = Array.from(new Set(guesses), (guess) => ({ guess, cost: rate(guess) }));
  return rated.sort((a, b) => a.cost - b.cost).map(({ guess }) => guess);
}

function climbFrom(start: Packed, rules: Rules, rate: (guess: Packed) => number): Packed {
  let best = start;
  let lowest = rate(start);
  for (let centre: Packed | undefined; centre !== best; ) {
    centre = best;
    for (const guess of listNeighbours(centre, rules)) {
      const cost = rate(guess);
      if (cost < lowest) [best, lowest] = [guess, cost];
    }
  }
  return best;
}

/** Whether the effort that a search has by default is too little to try every guess. */
export const isVast = (rules: Rules): boolean => countCodes(rules) * RATING_OVERHEAD > DEFAULT_EFFORT;

/** The guesses that are worth rating on `sample`, which holds codes that fit. Those that fit come first. */
export function listFinalists(
  candidates: Candidates,
  sample: SetRef,
  random: Random,
  budget: Budget<never>,
): Packed[] {
  const { rules } = candidates;
  if (candidates.clues.length === 0) return listOpenings(rules);
  const isTimeUp = startClock(budget);
  const codes = random.shuffle(candidates.packedIn(sample)).slice(0, COARSE_SAMPLE);
  const rateCoarsely = useEstimates(candidates, candidates.collect(codes));
  const effort = DEFAULT_EFFORT * (budget.timeMs === undefined ? 1 : MAX_STRETCH);
  let ratingsLeft = Math.min(effort / (codes.length + RATING_OVERHEAD), countCodes(rules) * 2);
  const rate = (guess: Packed) => {
    ratingsLeft--;
    return rateCoarsely(guess);
  };
  const members = rankGuesses(codes, rate);
  const [leader = 0] = members;
  if (candidates.groupsIn(sample, leader).every((size) => size <= 1)) return [leader];
  const peaks: Packed[] = [];
  for (let round = 0; ratingsLeft > 0 && !isTimeUp(); round++) {
    // A few codes lead to the same few peaks, so later rounds start some steps away from them.
    let start = members[round % members.length] ?? leader;
    const steps = round < members.length ? 0 : rules.pegs;
    for (let step = 0; step < steps; step++) start = random.pick(listNeighbours(start, rules));
    peaks.push(climbFrom(start, rules, rate));
  }
  return [...members.slice(0, FINALISTS), ...rankGuesses(peaks, rate).slice(0, FINALISTS)];
}

export interface ClimbOrder {
  rules: Rules;
  clues: readonly Clue[];
  seed: string;
  /** By `Date.now()`, which threads share. */
  deadline: number;
}

/** The same search for another thread, with its own sample and starting points. */
export function climbAlone(kernel: Kernel, { rules, clues, seed, deadline }: ClimbOrder): Packed[] {
  const random = createRandom(seed);
  const candidates = new Candidates(kernel, rules, clues);
  const sample = candidates.gather(COARSE_SAMPLE, random);
  return listFinalists(candidates, sample, random, { timeMs: deadline - Date.now() });
}
