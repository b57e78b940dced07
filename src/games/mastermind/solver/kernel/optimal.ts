// Branch and bound for the least total of guesses over a set of codes.
//
// Each function takes a ceiling. A result within it is exact, and one above it is only a lower bound. A guess
// is held to ever dearer bounds, and dropped as soon as they pass the ceiling: first its groups' sizes, then
// the best split of each group, and only then the full search of each.
import { Answers } from './answers';
import { NO_CODE } from './codes';
import { useCosts } from './cost';
import { setDone, spend } from './host';
import { lookUp } from './memo';
import { allocate, mark, release } from './memory';
import { bestCost, bestGuess, Candidate, Goal, scan } from './scan';
import { CodeSet, END, split, spread } from './set';
import { narrowSymmetries, played, restoreSymmetries, symmetryCount } from './symmetry';

// Lower bounds by size alone. With 13 wrong answers, at most one code is found by the first guess, 13 by the
// second, 169 by the third, and so on.

/** An f64 for each size. */
let table: usize = 0;

export function startFloors(largest: i32): void {
  const sizes = largest + 2;
  table = allocate(sizes << 3);
  for (let size = 0, total = 0, depth = 1, width = 1, room = 1; size < sizes; size++) {
    store<f64>(table + (size << 3), total);
    total += depth;
    if (--room > 0) continue;
    depth++;
    width *= Answers.misses();
    room = width;
  }
}

function floorOf(size: i32): i32 {
  return i32(load<f64>(table + (size << 3)));
}

/** Makes a guess cost the sum of its groups' floors. The code that it finds needs no more guesses. */
function useFloors(): void {
  useCosts(table, 1);
}

/** One or two codes are best guessed in turn. */
const TRIVIAL = 2;
const SPLIT_WORK = 8;
/** A `Candidate`, as `allocate` aligns it. */
const CANDIDATE_BYTES = 16;
/** For progress alone: the part of a search that goes on its most promising guess. */
const FIRST_GUESS_SHARE = 0.1;

/** The best floor that is known without scoring anything. */
function knownFloor(set: CodeSet): i32 {
  const floor = floorOf(set.count);
  return set.count <= TRIVIAL ? floor : max(floor, lookUp(set).floor);
}

/** The floor from looking one guess ahead. The guess that gives it is remembered, to be tried first. */
function nextGuessFloor(set: CodeSet, ceiling: i32): i32 {
  const entry = lookUp(set);
  if (entry.guess !== NO_CODE || entry.floor > ceiling) return entry.floor;
  spread(set);
  useFloors();
  scan(set, Goal.Bound, ceiling - set.count, 0);
  entry.guess = bestGuess;
  entry.floor = max(entry.floor, bestGuess === NO_CODE ? ceiling + 1 : set.count + i32(bestCost));
  return entry.floor;
}

/** For progress alone: a search's time grows about as the fourth power of its codes. */
function effortOf(set: CodeSet): f64 {
  const square = f64(set.count) * f64(set.count);
  return square * square;
}

/** Small parts go first: they are cheap to settle, and often pass the ceiling between them. */
function totalOfParts(parts: CodeSet, count: i32, ceiling: i32, from: f64, share: f64): i32 {
  let total = count;
  let effort: f64 = 0;
  for (let part = parts; part !== END; part = part.next) {
    effort += effortOf(part);
    part.floor = knownFloor(part);
    total += part.floor;
  }
  for (let part = parts; part !== END && total <= ceiling; part = part.next) {
    if (part.count <= TRIVIAL) continue;
    total -= part.floor;
    part.floor = max(part.floor, nextGuessFloor(part, ceiling - total));
    total += part.floor;
  }
  for (let part = parts; part !== END && total <= ceiling; part = part.next) {
    const partShare = (share * effortOf(part)) / effort;
    total -= part.floor;
    total += leastTotal(part, ceiling - total, from, partShare);
    from += partShare;
  }
  return total;
}

/** The least total that starts with this guess. The set must be spread. */
export function totalAfter(set: CodeSet, guess: u32, ceiling: i32, from: f64, share: f64): i32 {
  spend(set.count * SPLIT_WORK);
  setDone(from);
  const top = mark();
  const parts = split(set, guess);
  let total = ceiling + 1;
  // A guess that tells nothing would be searched for ever.
  if (parts === END || parts.count !== set.count) {
    const oldCount = symmetryCount;
    const oldPlayed = played;
    narrowSymmetries(guess);
    total = totalOfParts(parts, set.count, ceiling, from, share);
    restoreSymmetries(oldCount, oldPlayed);
  }
  release(top);
  return total;
}

/** Tries the guesses whose floors are within the ceiling, lowest floor first. Sets `chosen`. */
function improve(set: CodeSet, floor: i32, ceiling: i32, from: f64, share: f64): i32 {
  const start = mark();
  useFloors();
  scan(set, Goal.List, ceiling - set.count, 0);
  const end = mark();
  const step = (share * CANDIDATE_BYTES) / f64(end - start);
  let best = NO_CODE;
  for (let cost = 0, nextCost = 0; cost <= ceiling - set.count; cost = nextCost) {
    nextCost = i32.MAX_VALUE;
    for (let at = start; at < end && max(floor, set.count + cost) <= ceiling; at += CANDIDATE_BYTES) {
      const candidate = changetype<Candidate>(at);
      if (candidate.cost > cost) nextCost = min(nextCost, candidate.cost);
      if (candidate.cost !== cost) continue;
      const total = totalAfter(set, candidate.guess, ceiling, from, step);
      from += step;
      if (total > ceiling) continue;
      best = candidate.guess;
      ceiling = total - 1;
    }
  }
  chosen = best;
  return ceiling + 1;
}

/** The first guess of the strategy that the latest search found. */
export let chosen: u32 = NO_CODE;

/** `from` and `share` place this search within the host's whole job, for its progress. */
export function leastTotal(set: CodeSet, ceiling: i32, from: f64, share: f64): i32 {
  chosen = set.codeAt(0);
  if (set.count <= TRIVIAL) return floorOf(set.count);
  const floor = nextGuessFloor(set, ceiling);
  const known = lookUp(set);
  let guess = known.guess;
  chosen = guess;
  if (floor > ceiling || known.isExact) return floor;

  spread(set);
  const top = mark();
  const firstShare = share * FIRST_GUESS_SHARE;
  let total = min(totalAfter(set, guess, ceiling, from, firstShare), ceiling + 1);
  if (total > floor) {
    total = improve(set, floor, total - 1, from + firstShare, share - firstShare);
    if (chosen !== NO_CODE) guess = chosen;
  }
  release(top);

  const entry = lookUp(set);
  entry.floor = total;
  entry.guess = guess;
  entry.isExact = total <= ceiling;
  chosen = guess;
  return total;
}
