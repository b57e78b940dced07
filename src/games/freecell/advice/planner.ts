import { cardMoved, isHome, type Move, type Tableau, targetOf } from '../rules/board.ts';
import { isWon, replay } from '../rules/moves.ts';
import { getKernel } from '../solver/load-kernel.ts';
import { type Finding, type Limits, Search } from '../solver/search.ts';

/** Narrow enough for a hint to come at once, and for a whole game to be reviewed in seconds. */
const PLAN_WIDTHS = [120];

/** A solution is known to be shortest only when every move of it goes home. */
export const isShortest = (line: Move[]): boolean => line.every((move) => targetOf(move) === 'S');

/** Remembers one solution, and searches again only when the player has left it. */
export class Planner {
  #plan: Move[] = [];

  /**
   * The shortest end of the plan that wins from here. Auto-play may have sent cards home early, so their
   * moves are skipped. The end only ever gets shorter as it is followed, so following it cannot go in a circle.
   */
  recall(tableau: Tableau): Move[] | undefined {
    if (isWon(tableau)) return [];
    const moves = this.#plan.filter((move) => !isHome(tableau, cardMoved(move)));
    const planned = new Set(moves.map(cardMoved));
    const cardsOut = [...tableau.columns.flat(), ...tableau.cells];
    if (cardsOut.some((card) => card && !planned.has(card))) return undefined;
    for (let start = moves.findIndex((move) => move.endsWith(' S')); start >= 0; start--) {
      if (replay(tableau, moves.slice(start))) return moves.slice(start);
    }
    return undefined;
  }

  adopt(moves: Move[]): void {
    this.#plan = moves;
  }

  /** The plan if it still serves, or else a new solution, which is not adopted. */
  async solve(tableau: Tableau, limits: Limits): Promise<Finding> {
    const moves = this.recall(tableau);
    if (moves) return { verdict: 'solved', moves, positions: 0 };
    return new Search(await getKernel(), tableau, limits).solve(PLAN_WIDTHS);
  }

  /** Solves a position and keeps the solution as the plan. */
  async plan(tableau: Tableau, limits: Limits): Promise<Finding> {
    const solution = await this.solve(tableau, limits);
    if (solution.verdict === 'solved' && solution.positions > 0) this.adopt(solution.moves);
    return solution;
  }
}
