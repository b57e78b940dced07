// How a search stands.
import { Node } from './nodes';

export const SEARCHING = 0;
export const SOLVED = 1;
/** Nothing is left to expand. */
export const EXHAUSTED = 2;
export const OUT_OF_MEMORY = 3;
export const GAVE_UP = 4;

export class Outcome {
  /** The node that a line is written to: the win, once there is one. */
  static end: Node | null = null;
  /** Positions expanded since the search began. */
  static steps: i32 = 0;
}
