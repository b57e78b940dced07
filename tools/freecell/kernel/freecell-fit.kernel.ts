// The solver's kernel, with a view of its nodes and of the weights that each one uses.
import { BOARD_BYTES, Board } from '../../../src/games/freecell/solver/kernel/board';
import { Evaluation, USES, WEIGHT_COUNT } from '../../../src/games/freecell/solver/kernel/evaluation';
import { Node, Nodes, SearchState } from '../../../src/games/freecell/solver/kernel/nodes';
import { startBoard } from '../../../src/games/freecell/solver/kernel/start';

export * from '../../../src/games/freecell/solver/kernel/freecell.kernel';

const BOARD = memory.data(BOARD_BYTES, 16);
const NONE = -1;

function numberOf(node: Node | null): i32 {
  return node ? Nodes.numberOf(node) : NONE;
}

export function countWeights(): i32 {
  return WEIGHT_COUNT;
}

export function endNode(): i32 {
  return numberOf(SearchState.end);
}

export function parentOf(number: i32): i32 {
  return numberOf(Nodes.at(number).parent);
}

export function scoreOf(number: i32): i32 {
  return Nodes.at(number).score;
}

export function isSame(one: i32, other: i32): bool {
  return (
    memory.compare(
      changetype<usize>(Nodes.at(one)),
      changetype<usize>(Nodes.at(other)),
      offsetof<Node>('parent'),
    ) === 0
  );
}

/** Returns the address of a byte for each weight: how often this node's evaluation uses it. */
export function trace(number: i32): usize {
  const board = changetype<Board>(BOARD);
  board.copy(startBoard());
  Nodes.restore(Nodes.at(number), board);
  memory.fill(USES, 0, WEIGHT_COUNT);
  Evaluation.ofCards(board);
  Evaluation.of(board);
  return USES;
}

export function levelOf(number: i32): i32 {
  return Nodes.at(number).level;
}
