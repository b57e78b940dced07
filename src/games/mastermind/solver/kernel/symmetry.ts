// A symmetry reorders the pegs and renames the colours so that every guess so far reads the same. It turns a
// guess into one that is just as good, so only the lowest of each family needs scoring. That is also the one
// that a tie would go to.
//
// An entry is 16 bytes:   0–3  the order: a code whose slots name the peg, from the left, that moves there
//                         4–13 the new name of each colour, meaningful only for those that have been played

import { ColourCounts, colours, coloursOf, NO_CODE, nextArrangement, pegs, Slots } from './codes';
import { allocate } from './memory';

const ENTRY_BYTES = 16;
const NAMES = 4;

let entries: usize = 0;
/** The symmetries that still hold are the first so many. Going back a guess only restores these two. */
export let symmetryCount = 0;
export let played: u32 = 0;

export function restoreSymmetries(count: i32, playedColours: u32): void {
  symmetryCount = count;
  played = playedColours;
}

/** Before the first guess, every order of the pegs is a symmetry. The identity stays first. */
export function startSymmetries(): void {
  let order: u32 = 0;
  let count = 1;
  for (let slot = 0; slot < pegs; slot++) {
    order |= Slots.of(slot, pegs - 1 - slot);
    count *= slot + 1;
  }
  entries = allocate(count * ENTRY_BYTES);
  for (let entry = entries; order !== NO_CODE; order = nextArrangement(order, pegs), entry += ENTRY_BYTES) {
    store<u32>(entry, order);
  }
  restoreSymmetries(count, 0);
}

/** The colour that a symmetry's order brings to a slot. */
function colourMovedTo(slot: i32, code: u32, entry: usize): i32 {
  return Slots.get(code, pegs - 1 - Slots.get(load<u32>(entry), slot));
}

/** Names the guess's new colours so that the symmetry leaves it unchanged, if that can be done. */
function extend(entry: usize, guess: u32): bool {
  let named = played;
  let taken = played;
  for (let slot = 0; slot < pegs; slot++) {
    const from = colourMovedTo(slot, guess, entry);
    const to = Slots.get(guess, slot);
    if ((named >> from) & 1) {
      if (i32(load<u8>(entry + from, NAMES)) !== to) return false;
    } else {
      if ((taken >> to) & 1) return false;
      store<u8>(entry + from, to, NAMES);
      named |= 1 << from;
      taken |= 1 << to;
    }
  }
  return true;
}

/** Keeps the symmetries that survive one more guess. */
export function narrowSymmetries(guess: u32): void {
  let kept = entries;
  const end = entries + symmetryCount * ENTRY_BYTES;
  for (let entry = entries; entry < end; entry += ENTRY_BYTES) {
    if (!extend(entry, guess)) continue;
    const survivor = v128.load(entry);
    v128.store(entry, v128.load(kept));
    v128.store(kept, survivor);
    kept += ENTRY_BYTES;
  }
  restoreSymmetries(i32(kept - entries) / ENTRY_BYTES, played | coloursOf(guess));
}

export function unplayedColours(): u32 {
  return ((1 << colours) - 1) & ~played;
}

/** Colours that were never played are all alike, so the image takes the lowest, in order of appearance. */
function lowers(entry: usize, guess: u32): bool {
  let spare = unplayedColours();
  let named = played;
  let newNames: u64 = 0;
  for (let slot = pegs - 1; slot >= 0; slot--) {
    const from = colourMovedTo(slot, guess, entry);
    if (!((named >> from) & 1)) {
      newNames |= u64(ctz<u32>(spare)) << (from << 2);
      spare &= spare - 1;
      named |= 1 << from;
    }
    const image =
      (played >> from) & 1 ? i32(load<u8>(entry + from, NAMES)) : ColourCounts.get(newNames, from);
    if (image !== Slots.get(guess, slot)) return Slots.get(guess, slot) > image;
  }
  return false;
}

/** Whether any guess, with these colours, has a twin at all. */
export function hasTwins(used: u32): bool {
  const unplayed = unplayedColours();
  return symmetryCount > 1 || (used & unplayed & (unplayed - 1)) !== 0;
}

export function isLowestOfFamily(guess: u32): bool {
  const end = entries + symmetryCount * ENTRY_BYTES;
  for (let entry = entries; entry < end; entry += ENTRY_BYTES) {
    if (lowers(entry, guess)) return false;
  }
  return true;
}
