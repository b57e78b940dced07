import definition from '../games/2048/index.ts';
import { remoteTask } from '../runner/runner.ts';

export {
  type Board,
  type Cell,
  formatGrid,
  type Grid,
  game2048,
  type Move,
  type Options,
  type Position,
  parseGrid,
  type Slide,
  slide,
  type TilePath,
} from '../games/2048/rules.ts';
export type { MoveReport, Solution, SolveInput } from '../games/2048/solver.ts';

/** The best move on a board, with each move's expected score and risk. */
export const solve = remoteTask(definition, 'solve');
