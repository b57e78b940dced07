import type { ReactNode } from 'react';
import type { Analysis } from '../../core/advisor.ts';
import type { Match } from '../../core/match.ts';
import type { Sound } from '../app/sound.ts';
import type { Figure } from '../ui/table-layout.tsx';
import type { BoardProps } from './board-props.ts';

/** One step of "how to play". Its picture is a real board. */
export interface Lesson<Board = unknown> {
  text: string;
  board: Board;
  suggestion?: string;
}

export interface AidProps<Board = unknown, Detail = unknown> {
  board: Board;
  /** Left out while the advisor is at work, and when it is not a person's turn. */
  analysis?: Analysis<string, Detail>;
  match: Match;
  /** Undoes until no more than this many moves stand. */
  onRewind(moveCount: number): void;
}

/** How one game looks, sounds and is set up on the page. */
export interface Face<Board = unknown, Options extends object = object> {
  Board(props: BoardProps<Board, Options>): ReactNode;
  /** Tells one game from another in a title or a list: "Deal 617". */
  caption(board: Board, options: Options): string;
  figures(board: Board, options: Options): Figure[];
  /** What follows "You" or "Red", for a screen reader. It never gives away a secret move. */
  narrate(before: Board, after: Board, moves: readonly string[]): string;

  /** Puts the advisor's sentences in the picture's terms, where they differ from the terminal's. */
  reword?(sentence: string): string;
  /** A move in a list or a hint: "column 4". By default, its notation. */
  nameMove?(move: string): string;
  /** Whether the advisor's reasons leave out which move they are about, so that a hint must add it. */
  adviceOmitsMove?: boolean;
  soundOf(before: Board, after: Board): Sound;
  /** What to tell a person whose turn it is. */
  prompt(board: Board): string;
  /** A gesture that deserves a button of its own, such as finishing a game that is as good as won. */
  offer?(board: Board): { label: string; moves: string[] } | undefined;
  guide: { lessons(): Lesson<Board>[]; keys: [keys: string, effect: string][] };

  /** In a game for two. */
  seatNames?: string[];
  /** The options that the settings show: at once, under "More", and for the game in progress. */
  form: { main: string[]; more: string[]; live?: string[] };
  /** Options that pick one particular game, and so do not carry over to the next. */
  oneOffOptions?: string[];
  /** Whether the solver must settle these options before play can start. */
  needsSolver?(options: Options): boolean;
  /** Whether the score is worth keeping a best of. */
  keepsScore?: boolean;
  /** The time between moves when bots are watched at a steady speed. */
  paceMs: number;
  /** The live analysis that a player may turn on, in a game that has one. */
  aid?: {
    label: string;
    Panel(props: AidProps<Board>): ReactNode;
    /** How long to go on for proof, if the first analysis has only estimates. */
    proofMs?: number;
  };
}
