// The search for short solutions. Level n holds the positions reached with n moves that were not moves home,
// and only the best few of each level are expanded. It proves nothing when it fails.
import { BOARD_BYTES, Board } from './board';
import { Evaluation } from './evaluation';
import { Moves, Runs } from './moves';
import { EXHAUSTED, Node, Nodes, OUT_OF_MEMORY, Queue, SEARCHING, SearchState, SOLVED } from './nodes';
import { copySettledStart } from './start';

const LEVELS = 256;
/** A list of the nodes that wait at each later level. */
const WAITING = memory.data(LEVELS * 4, 16);
const CURRENT = memory.data(BOARD_BYTES, 16);
const CHILD = memory.data(BOARD_BYTES, 16);

let width = 0;
let level = 0;
/** The level of the best win so far, or else the first level that is too deep. */
let bound = 0;
let rootScore = 0;

class Beam {
  /** A position is indexed only when it is expanded, since a cheaper way to it may turn up until then. */
  @inline static visit(board: Board, parent: Node | null, move: i32, childLevel: i32): void {
    if (Nodes.isTaken(Nodes.slotOf(board.first, board.second, board.away))) return;
    const node = Nodes.add(board, parent, move);
    node.score = i16(Evaluation.of(board));
    node.level = u8(childLevel);
    if (board.isWon) {
      SearchState.end = node;
      bound = childLevel;
    } else if (childLevel === level) {
      Queue.push(node);
    } else {
      node.next = load<Node | null>(childLevel << 2, WAITING);
      store<Node>(childLevel << 2, node, WAITING);
    }
  }

  /** Says whether there was memory for the children. */
  static expand(node: Node): bool {
    const board = changetype<Board>(CURRENT);
    const child = changetype<Board>(CHILD);
    Nodes.restore(node, board);
    const count = Moves.listAll(board);
    if (!Nodes.reserve(count)) return false;
    for (let index = 0; index < count; index++) {
      const move = Moves.at(index);
      const childLevel = level + Runs.price(board, move);
      if (childLevel >= bound) continue;
      child.copy(board);
      Moves.make(child, Moves.card(move), Moves.target(move));
      Moves.settle(child);
      Beam.visit(child, node, move, childLevel);
    }
    return true;
  }

  static openLevel(): void {
    Queue.clear(rootScore);
    let node = load<Node | null>(level << 2, WAITING);
    while (node) {
      const next = node.next;
      Queue.push(node);
      node = next;
    }
  }
}

/** Looks for a win with fewer than `most` moves that are not moves home. */
export function beginBeam(beamWidth: i32, most: i32): void {
  const root = changetype<Board>(CURRENT);
  copySettledStart(root);
  width = beamWidth;
  level = 0;
  bound = min(most, LEVELS);
  rootScore = Evaluation.of(root);
  SearchState.end = null;
  SearchState.steps = 0;
  memory.fill(WAITING, 0, LEVELS * 4);
  Nodes.clear();
  Queue.clear(rootScore);
  Beam.visit(root, null, 0, 0);
}

/** Expands one level. */
export function advanceBeam(): i32 {
  for (let left = width; left > 0 && level < bound; ) {
    const node = Queue.pop();
    if (!node) break;
    const slot = Nodes.slotOf(node.first, node.second, node.away);
    if (Nodes.isTaken(slot)) continue;
    Nodes.take(slot, node);
    if (!Beam.expand(node)) return OUT_OF_MEMORY;
    SearchState.steps++;
    left--;
  }
  if (++level >= bound) return SearchState.end ? SOLVED : EXHAUSTED;
  Beam.openLevel();
  return SEARCHING;
}
