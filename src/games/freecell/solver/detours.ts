import { cardMoved, type Move, type Tableau } from '../rules/board.ts';
import { applyMove, isLegal, replay } from '../rules/moves.ts';

/**
 * Where a card moves at `index` and again later, tries one move in place of the two: at the later time, or
 * at the earlier. Either way the position after the second is the same, so only the stretch is replayed.
 */
function mergeMoves(before: Tableau, moves: Move[], index: number): Move[] | undefined {
  const card = cardMoved(moves[index] as Move);
  const next = moves.findIndex((move, later) => later > index && cardMoved(move) === card);
  const second = moves[next];
  if (!second) return undefined;
  const between = moves.slice(index + 1, next);
  const stretches = [[...between, second], ...(isLegal(before, second) ? [[second, ...between]] : [])];
  const stretch = stretches.find((candidate) => replay(before, candidate));
  return stretch && moves.toSpliced(index, next + 1 - index, ...stretch);
}

/** The same solution, less the moves that it can do without. */
export function removeDetours(start: Tableau, solution: Move[]): Move[] {
  let moves = solution;
  let tableau = start;
  for (let index = 0; index < moves.length; ) {
    const merged = mergeMoves(tableau, moves, index);
    if (merged) moves = merged;
    else tableau = applyMove(tableau, moves[index++] as Move);
  }
  return moves.length < solution.length ? removeDetours(start, moves) : moves;
}
