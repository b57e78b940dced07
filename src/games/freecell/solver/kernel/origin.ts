// The position that a search starts from. A card that lies on one that it does not fit has never moved,
// so these tables say where it is, and no later position needs to.
import { Cards } from './cards';

const BASES = memory.data(64);
const COVERS = memory.data(64);
const PILES = memory.data(64 * 8, 8);

export class Origin {
  /** The card that this one lay on, or `TABLE`. */
  @inline static base(card: i32): i32 {
    return load<u8>(card, BASES);
  }

  /** The card that lay on this one, as a set, which is no card of the deck if there was none. */
  @inline static cover(card: i32): u64 {
    return Cards.only(load<u8>(card, COVERS));
  }

  /** This card and all that lay under it. */
  @inline static pile(card: i32): u64 {
    return load<u64>(card << 3, PILES);
  }

  @inline static record(card: i32, base: i32, pile: u64): void {
    store<u8>(card, base, BASES);
    store<u8>(card, 0, COVERS);
    store<u8>(base, card, COVERS);
    store<u64>(card << 3, pile, PILES);
  }

  static clear(): void {
    memory.fill(COVERS, 0, 64);
    memory.fill(PILES, 0, 64 * 8);
  }
}
