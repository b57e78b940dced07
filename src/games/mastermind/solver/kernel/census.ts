// Finds the codes that fit some clues by meeting in the middle. A code is a left half and a right half. Two
// bags of halves are joined only if together they give each clue its total, and then a pair of halves fits if
// their blacks add up. A left half's partners in a bag are the bits of one word.
import { Answers, Groups } from './answers';
import { MAX_PEGS, NO_CODE, pegs, repeats } from './codes';
import {
  CountVector,
  clueAt,
  clueCount,
  coloursInSlot,
  createHalf,
  Half,
  HalfBag,
  listHalves,
} from './halves';
import { mark, release } from './memory';
import { CodeSet } from './set';

/** A linear congruential generator. */
const NOISE_MULTIPLIER: u64 = 6364136223846793005;
const NOISE_INCREMENT: u64 = 1442695040888963407;

/** What the codes have in common: the fewest and the most pegs of each colour, and each slot's colours. */
export const FEWEST = memory.data(16, 16);
export const MOST = memory.data(16, 16);
export const PLACES = memory.data(MAX_PEGS * sizeof<u32>(), 4);

/** For each number of blacks against the probe, the right halves of one bag that have it. */
const PROBED_BYTES = 32;
const PROBED = memory.data(PROBED_BYTES, 16);

let found = 0;
let probe = NO_CODE;
/** While sampling: the set to fill, how many it wants of how many, and the number of the next to take. */
let sample: usize = 0;
let wanted = 0;
let population = 0;
let nextTaken = i32.MAX_VALUE;
let noise: u64 = 0;

function fitsTotals(counts: v128): bool {
  if (!repeats && v128.any_true(i8x16.gt_u(counts, i8x16.splat(1)))) return false;
  for (let index = 0; index < clueCount; index++) {
    if (CountVector.shared(counts, clueAt(index).counts) !== clueAt(index).total) return false;
  }
  return true;
}

/** The sample takes one code at random from each of `wanted` equal stretches. */
function aimSample(): void {
  const taken = changetype<CodeSet>(sample).count;
  const start = i32((i64(taken) * population) / wanted);
  const end = i32((i64(taken + 1) * population) / wanted);
  noise = noise * NOISE_MULTIPLIER + NOISE_INCREMENT;
  nextTaken = taken === wanted ? i32.MAX_VALUE : start + i32((noise >> 33) % u64(end - start));
}

function takeSample(left: Half, rights: HalfBag, partners: u32): void {
  for (let number = found; partners !== 0; partners &= partners - 1, number++) {
    if (number !== nextTaken) continue;
    changetype<CodeSet>(sample).add(left.code | rights.halfAt(ctz<u32>(partners)).code);
    aimSample();
  }
}

function sortByProbe(rights: HalfBag): void {
  for (let at = 0; at < PROBED_BYTES; at += sizeof<v128>()) v128.store(PROBED + at, i32x4.splat(0));
  for (let index = 0; index < rights.count; index++) {
    const at = PROBED + (rights.halfAt(index).probed << 2);
    store<u32>(at, load<u32>(at) | (1 << index));
  }
}

/** `answer` is what the probe gets if the right half adds no black. */
function countProbe(answer: i32, partners: u32): void {
  for (let blacks = 0; blacks <= pegs >> 1; blacks++) {
    Groups.add(answer + blacks, popcnt<u32>(partners & load<u32>(PROBED + (blacks << 2))));
  }
}

function joinBags(lefts: HalfBag, rights: HalfBag, counts: v128, target: Half, probeRow: i32): void {
  if (probe !== NO_CODE) sortByProbe(rights);
  let used: u32 = 0;
  for (let index = 0; index < lefts.count; index++) {
    const left = lefts.halfAt(index);
    const partners = rights.matching(target.early - left.early, target.late - left.late);
    if (partners === 0) continue;
    const count = i32(popcnt<u32>(partners));
    if (probe !== NO_CODE) countProbe(probeRow + left.probed, partners);
    if (found + count > nextTaken) takeSample(left, rights, partners);
    found += count;
    used |= partners;
    left.isUsed = true;
  }
  if (used === 0) return;
  v128.store(FEWEST, i8x16.min_u(v128.load(FEWEST), counts));
  v128.store(MOST, i8x16.max_u(v128.load(MOST), counts));
  for (; used !== 0; used &= used - 1) rights.halfAt(ctz<u32>(used)).isUsed = true;
}

function joinLefts(lefts: HalfBag, allRights: HalfBag, target: Half): void {
  const probeCounts = CountVector.of(probe, pegs);
  for (let rights = allRights; rights.count > 0; rights = rights.next()) {
    const counts = i8x16.add(lefts.counts, rights.counts);
    if (!fitsTotals(counts)) continue;
    joinBags(lefts, rights, counts, target, Answers.rowOf(CountVector.shared(counts, probeCounts)));
  }
}

function join(): void {
  const top = mark();
  const rightLength = pegs >> 1;
  const allLefts = listHalves(rightLength, pegs - rightLength, probe);
  const allRights = listHalves(0, rightLength, probe);
  const target = createHalf();
  for (let index = 0; index < clueCount; index++) target.addBlacks(index, clueAt(index).black);
  found = 0;
  v128.store(FEWEST, i8x16.splat(i8(MAX_PEGS)));
  v128.store(MOST, i8x16.splat(0));
  for (let lefts = allLefts; lefts.count > 0; lefts = lefts.next()) joinLefts(lefts, allRights, target);
  for (let slot = 0; slot < pegs; slot++) {
    store<u32>(PLACES + (slot << 2), coloursInSlot(slot < rightLength ? allRights : allLefts, slot));
  }
  release(top);
}

/** Counts the codes that fit. Unless `guess` is `NO_CODE`, their answers to it are counted into `GROUPS`. */
export function countFits(guess: u32): i32 {
  probe = guess;
  nextTaken = i32.MAX_VALUE;
  Groups.clear();
  join();
  return found;
}

/** Fills a set with `size` of the `count` codes that fit, evenly spread and in no useful order. */
export function sampleFits(set: CodeSet, size: i32, count: i32, seed: u32): void {
  probe = NO_CODE;
  sample = changetype<usize>(set);
  wanted = size;
  population = count;
  noise = seed;
  aimSample();
  join();
}
