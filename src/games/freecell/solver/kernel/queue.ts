// Nodes that wait to be expanded, lowest score first: a linked list for each small range of scores.
import { Node } from './nodes';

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
