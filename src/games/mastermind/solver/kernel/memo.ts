// What the optimal search has proved about each set of codes. A set is known by a 128-bit hash, and a new
// entry replaces whatever was in its place.

import { NO_CODE } from './codes';
import { allocate } from './memory';
import { CodeSet } from './set';

const FIRST_MULTIPLIER: u64 = 0x9e3779b97f4a7c15;
const SECOND_MULTIPLIER: u64 = 0xbf58476d1ce4e5b9;

@unmanaged
class Entry {
  first: u64;
  second: u64;
  /** No strategy for the set takes fewer guesses in all. */
  floor: i32;
  /** If `isExact`, the guess that reaches the floor. Otherwise the most promising, or `NO_CODE`. */
  guess: u32;
  isExact: bool;
}

const ENTRY_BITS = 5;

let entries: usize = 0;
let indexShift: u64 = 0;

export function startMemo(bits: i32): void {
  const bytes: usize = 1 << (bits + ENTRY_BITS);
  entries = allocate(bytes);
  memory.fill(entries, 0, bytes);
  indexShift = 64 - bits;
}

/** The set's entry, blank if nothing is known. It is good only until the next look-up. */
export function lookUp(set: CodeSet): Entry {
  let first: u64 = 1;
  let second: u64 = 1;
  for (let index = 0; index < set.count; index++) {
    const code = u64(set.codeAt(index));
    first = (rotl<u64>(first, 23) ^ code) * FIRST_MULTIPLIER;
    second = (rotl<u64>(second, 37) + code) * SECOND_MULTIPLIER;
  }
  const entry = changetype<Entry>(entries + (usize(first >> indexShift) << ENTRY_BITS));
  if (entry.first !== first || entry.second !== second) {
    entry.first = first;
    entry.second = second;
    entry.floor = 0;
    entry.guess = NO_CODE;
    entry.isExact = false;
  }
  return entry;
}
