import type { Analysis } from '../../core/advisor.ts';
import type { Gesture } from '../../core/match.ts';

/** A board draws what it is given and reports gestures. It holds no rules, and fills its parent. */
export interface BoardProps<Board = unknown, Options extends object = object, Detail = unknown> {
  board: Board;
  options: Options;
  /** Whether it takes input. One that does hears keys from the whole page, so have one at a time. */
  interactive?: boolean;
  /** A move to draw on the board: a hint, or a better move. */
  suggestion?: string;
  /** The advisor's view of this board, for a board that can show it. */
  analysis?: Analysis<string, Detail>;
  /** Whether an opponent is looking at the same screen, so that a secret move should be covered. */
  isOverlooked?: boolean;
  /** The gesture may be illegal: the rules have the last word. */
  onGesture?(gesture: Gesture): void;
  /** Something was tried that makes no gesture at all. The sentence says why. */
  onRefusal?(reason: string): void;
}
