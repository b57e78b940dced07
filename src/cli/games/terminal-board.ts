import type { OptionValues } from '../../core/options.ts';
import type { Arrow } from '../../core/picture.ts';

export interface LetterMoves {
  /** Each is a move, and needs no Enter. */
  letters: string;
  /** Moves that are typed as words, whose first letters must not be taken for moves. */
  words: string[];
}

/** A game's picture in the terminal. It draws what it is given and reports gestures, and holds no rules. */
export interface TerminalBoard<Board = unknown> {
  /** `cursor` is the board's own, such as the column that the arrows chose. Without one, nobody is choosing. */
  draw(board: Board, cursor?: number, habits?: OptionValues): string;
  /** A line on the keys that `press` takes. */
  keys?: string;
  letterMoves?: LetterMoves;
  /** Where the cursor starts. */
  firstCursor?(board: Board): number;
  /** An arrow, or Enter, was pressed with nothing typed. */
  press?(key: Arrow | 'enter', board: Board, cursor: number): { cursor?: number; move?: string };
}
