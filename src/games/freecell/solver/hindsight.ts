// Questions about a game that has been played: whether it can still be won, and where it was lost.
import type { Budget } from '../../../core/budget.ts';
import { checkTableau } from '../notation/board-text.ts';
import type { Move, Tableau } from '../rules/board.ts';
import { moveCard } from '../rules/moves.ts';
import { getKernel } from './load-kernel.ts';
import { Search, type Winnability } from './search.ts';

/** A game's first board, and the single moves made from it. */
export interface PlayedGame {
  start: Tableau;
  moves: readonly Move[];
}

export interface LastWinnable {
  /** How many moves had been made at the last position found winnable. `null` if not even the first was. */
  moveCount: number | null;
  /** False if a limit was met on the position after it, which may then be winnable too. */
  exact: boolean;
}

function listPositions({ start, moves }: PlayedGame): Tableau[] {
  const positions = [checkTableau(start)];
  for (const move of moves) positions.push(moveCard(positions.at(-1) as Tableau, move));
  return positions;
}

/** Whether a position can still be won. */
export async function checkWinnable(
  { board }: { board: Tableau },
  { timeMs, signal }: Budget<never> = {},
): Promise<Winnability> {
  return new Search(await getKernel(), checkTableau(board), { timeMs, signal }).judge().verdict;
}

/** A lost game stays lost, so bisection finds the turn. `timeMs` is for each position tried. */
export async function findLastWinnable(game: PlayedGame, budget: Budget<never> = {}): Promise<LastWinnable> {
  const positions = listPositions(game);
  let [winnable, lost, exact] = [-1, positions.length, true];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    const verdict = await checkWinnable({ board: positions[middle] as Tableau }, budget);
    if (verdict === 'solved') winnable = middle;
    else [lost, exact] = [middle, verdict === 'unsolvable'];
  }
  return { moveCount: winnable < 0 ? null : winnable, exact };
}
