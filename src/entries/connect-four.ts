import type { Budget } from '../core/budget.ts';
import definition from '../games/connect-four/index.ts';
import type { Position } from '../games/connect-four/rules.ts';
import {
  type Notation,
  type Progress,
  readPosition,
  type Solution,
  type SolveInput,
} from '../games/connect-four/solver.ts';
import { libraryTask } from '../runner/pool.ts';

export type { Board, Cell, Disc, Move, Options, Position, Seat } from '../games/connect-four/rules.ts';
export { connectFour } from '../games/connect-four/rules.ts';
export type { ColumnReport, Tactic, TacticKind, Threat } from '../games/connect-four/solver.ts';
export type { Notation, Progress, Solution, SolveInput };

/** Reads moves such as `4453`, or a drawn grid. Throws an `InputError` that names the place of a fault. */
export function parsePosition(text: string, notation?: Notation): Position {
  return readPosition(text, notation).position;
}

/** The score of a position and of each column, with the best line. Progress brings each column as it is known. */
export function solve(input: SolveInput | string = {}, budget?: Budget<Progress>): Promise<Solution> {
  return libraryTask(definition, 'solve')(typeof input === 'string' ? { position: input } : input, budget);
}
