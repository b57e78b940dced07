// A code is a u32 with a colour in each nibble, or slot. The last peg is in slot 0, so that codes compare as
// they read:
//
//   slot     7 6 5 4 3 2 1 0
//   rrbg     0 0 0 0 0 0 1 2
//
// A bag is a code's colours without their order. It is written as its lowest arrangement.
// A set of colour counts is a u64 that has, in nibble c, the number of pegs of colour c.

export const MAX_PEGS = 8;
export const NO_CODE: u32 = 0xffffffff;
const SLOT_BITS = 4;
const SLOT_MASK = 0xf;
const LOW_BITS: u32 = 0x11111111;
const EVEN_SLOTS: u32 = 0x0f0f0f0f;

export let pegs = 0;
export let colours = 0;
export let repeats = false;

export function setRules(pegCount: i32, colourCount: i32, mayRepeat: bool): void {
  pegs = pegCount;
  colours = colourCount;
  repeats = mayRepeat;
}

export class Slots {
  @inline static get(code: u32, slot: i32): i32 {
    return (code >> (slot * SLOT_BITS)) & SLOT_MASK;
  }

  @inline static of(colour: i32, slot: i32): u32 {
    return u32(colour) << (slot * SLOT_BITS);
  }

  @inline static swap(code: u32, first: i32, second: i32): u32 {
    const difference = Slots.get(code, first) ^ Slots.get(code, second);
    return code ^ Slots.of(difference, first) ^ Slots.of(difference, second);
  }

  /** Reverses the order of the lowest `count` slots, which is 1 to 7. */
  @inline static reverse(code: u32, count: i32): u32 {
    const halves = rotl<u32>(code, 16);
    const bytes = ((halves & 0x00ff00ff) << 8) | ((halves >> 8) & 0x00ff00ff);
    const mirror = ((bytes & EVEN_SLOTS) << SLOT_BITS) | ((bytes >> SLOT_BITS) & EVEN_SLOTS);
    return (code & (NO_CODE << (count * SLOT_BITS))) | (mirror >> ((MAX_PEGS - count) * SLOT_BITS));
  }

  /** How many of the lowest `count` slots hold the same colour in both. Higher slots must be empty. */
  @inline static matches(first: u32, second: u32, count: i32): i32 {
    const difference = first ^ second;
    const folded = difference | (difference >> 2);
    return count - popcnt<u32>((folded | (folded >> 1)) & LOW_BITS);
  }
}

export class ColourCounts {
  @inline static of(code: u32, length: i32): u64 {
    let packed: u64 = 0;
    for (let slot = 0; slot < length; slot++) packed += u64(1) << (Slots.get(code, slot) * SLOT_BITS);
    return packed;
  }

  @inline static get(packed: u64, colour: i32): i32 {
    return i32(packed >> (colour * SLOT_BITS)) & SLOT_MASK;
  }
}

/** A bit for each colour that the code has. */
export function coloursOf(code: u32): u32 {
  let used: u32 = 0;
  for (let slot = 0; slot < pegs; slot++) used |= 1 << Slots.get(code, slot);
  return used;
}

/** The lowest way to fill the slots from `slot` down, starting with this colour. */
function fillFrom(slot: i32, colour: i32): u32 {
  let code: u32 = 0;
  for (; slot >= 0; slot--, colour += i32(!repeats)) code |= Slots.of(colour, slot);
  return code;
}

export function firstBag(length: i32): u32 {
  return fillFrom(length - 1, 0);
}

export function nextBag(bag: u32, length: i32): u32 {
  for (let slot = 0; slot < length; slot++) {
    const colour = Slots.get(bag, slot);
    bag ^= Slots.of(colour, slot);
    if (colour < colours - 1 - (repeats ? 0 : slot)) return bag | fillFrom(slot, colour + 1);
  }
  return NO_CODE;
}

/** The next higher code with the same bag. */
export function nextArrangement(code: u32, length: i32): u32 {
  let pivot = 1;
  while (pivot < length && Slots.get(code, pivot) >= Slots.get(code, pivot - 1)) pivot++;
  if (pivot >= length) return NO_CODE;
  let higher = 0;
  while (Slots.get(code, higher) <= Slots.get(code, pivot)) higher++;
  return Slots.reverse(Slots.swap(code, pivot, higher), pivot);
}
