// The positions that a search has met, and an index that finds one again by comparing it whole.
//
//   | static data | nodes, in the order met | index: two slots a node, each the address of one or 0 |
//
// Both start small, so that an easy search stays in the cache, and double up to the cap on memory.
import { Board } from './board';

@unmanaged
export class Node {
  first: u64;
  second: u64;
  away: u64;
  parent: Node | null;
  /** The next in its queue. */
  next: Node | null;
  cardCost: i16;
  score: i16;
  /** The move that led here from the parent. */
  move: u16;
  /** In the beam, its level. In a quick try, its next wave of moves. */
  level: u8;
  isIndexed: bool;
}

const NODE_BYTES: usize = 40;
const INDEX_BYTES_PER_NODE: usize = 8;
const FIRST_CAPACITY: usize = 1024;
const PAGE_BITS: usize = 16;

let limit: usize = 0;
let capacity: usize = 0;
let count: usize = 0;
let index: usize = 0;

export class Nodes {
  @inline private static get start(): usize {
    return (__heap_base + 63) & ~63;
  }

  @inline static get count(): i32 {
    return i32(count);
  }

  @inline static at(number: i32): Node {
    return changetype<Node>(Nodes.start + usize(number) * NODE_BYTES);
  }

  @inline static numberOf(node: Node): i32 {
    return i32((changetype<usize>(node) - Nodes.start) / NODE_BYTES);
  }

  static setMemory(bytes: usize): void {
    limit = (bytes - Nodes.start) / (NODE_BYTES + INDEX_BYTES_PER_NODE);
  }

  static clear(): void {
    count = 0;
    Nodes.resize(FIRST_CAPACITY);
  }

  /** Makes room for more nodes, and says whether the cap allowed it. */
  @inline static reserve(more: i32): bool {
    return count + more <= capacity || (count + more <= limit && Nodes.resize(min(capacity * 2, limit)));
  }

  private static resize(wanted: usize): bool {
    const end = Nodes.start + wanted * (NODE_BYTES + INDEX_BYTES_PER_NODE);
    const pages = i32((end - 1) >> PAGE_BITS) + 1 - memory.size();
    if (pages > 0 && memory.grow(pages) < 0) return false;
    capacity = wanted;
    index = Nodes.start + capacity * NODE_BYTES;
    memory.fill(index, 0, capacity * INDEX_BYTES_PER_NODE);
    for (let number = 0; number < Nodes.count; number++) {
      const node = Nodes.at(number);
      if (node.isIndexed) store<Node>(Nodes.slotOf(node.first, node.second, node.away), node);
    }
    return true;
  }

  /** The slot that holds this position, or else the empty one where it belongs. */
  @inline static slotOf(first: u64, second: u64, away: u64): usize {
    const mixed =
      (first * 0x9e3779b97f4a7c15) ^ rotl<u64>(second * 0xc2b2ae3d27d4eb4f, 21) ^ rotl<u64>(away, 7);
    const hash = ((mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93) >> 32;
    const end = index + capacity * INDEX_BYTES_PER_NODE;
    let slot = index + (usize((hash * u64(capacity * 2)) >> 32) << 2);
    while (load<usize>(slot)) {
      const node = load<Node>(slot);
      if (node.first === first && node.second === second && node.away === away) break;
      slot = slot + 4 === end ? index : slot + 4;
    }
    return slot;
  }

  @inline static isTaken(slot: usize): bool {
    return load<usize>(slot) !== 0;
  }

  @inline static take(slot: usize, node: Node): void {
    store<Node>(slot, node);
    node.isIndexed = true;
  }

  @inline static add(board: Board, parent: Node | null, move: i32): Node {
    const node = Nodes.at(i32(count++));
    node.first = board.first;
    node.second = board.second;
    node.away = board.away;
    node.parent = parent;
    node.cardCost = i16(board.cardCost);
    node.move = u16(move);
    node.level = 0;
    node.isIndexed = false;
    return node;
  }

  /** Sets a board to a node's position. */
  @inline static restore(node: Node, board: Board): void {
    board.first = node.first;
    board.second = node.second;
    board.away = node.away;
    board.cardCost = node.cardCost;
    board.arrange();
  }
}

// Nodes that wait to be expanded, lowest score first: a linked list for each small range of scores.

const BUCKETS = 4096;
const BUCKET_BITS = 3;
/** Scores mostly fall as a search goes on, so the first starts high. */
const FIRST_BUCKET = 3584;
const HEADS = memory.data(BUCKETS * 4, 16);

let offset = 0;
// Every bucket outside this range is empty.
let lowest = BUCKETS;
let highest = -1;

export class Queue {
  /** Empties the queue, and centres it on a score. Far scores share the end buckets, so none is lost. */
  static clear(score: i32): void {
    if (highest >= lowest) memory.fill(HEADS + (lowest << 2), 0, (highest - lowest + 1) << 2);
    offset = FIRST_BUCKET - (score >> BUCKET_BITS);
    lowest = BUCKETS;
    highest = -1;
  }

  @inline static push(node: Node): void {
    const bucket = max(0, min(BUCKETS - 1, (i32(node.score) >> BUCKET_BITS) + offset));
    node.next = load<Node | null>(bucket << 2, HEADS);
    store<Node>(bucket << 2, node, HEADS);
    lowest = min(lowest, bucket);
    highest = max(highest, bucket);
  }

  static pop(): Node | null {
    for (let bucket = lowest; bucket <= highest; bucket++) {
      const node = load<Node | null>(bucket << 2, HEADS);
      if (node) {
        store<Node | null>(bucket << 2, node.next, HEADS);
        lowest = bucket;
        return node;
      }
    }
    return null;
  }
}

// How a search stands.

export const SEARCHING = 0;
export const SOLVED = 1;
/** Nothing is left to expand. */
export const EXHAUSTED = 2;
export const OUT_OF_MEMORY = 3;
export const GAVE_UP = 4;

export class SearchState {
  /** The node that a line is written to: the win, once there is one. */
  static end: Node | null = null;
  /** Positions expanded since the search began. */
  static steps: i32 = 0;
}
