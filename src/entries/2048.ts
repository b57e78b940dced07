import definition from '../games/2048/index.ts';
import { libraryTask } from '../runner/pool.ts';

export type { Board, Cell, Grid, Move, Options, Position, Slide, TilePath } from '../games/2048/rules.ts';
export { formatGrid, game2048, parseGrid, slide } from '../games/2048/rules.ts';
export type { MoveReport, Solution, SolveInput } from '../games/2048/solver.ts';

/** The best move on a board, with each move's expected score and risk. */
export const solve = libraryTask(definition, 'solve');
