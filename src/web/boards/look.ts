import type { ComponentType, ReactNode } from 'react';
import type { Analysis } from '../../core/advice.ts';
import type { Gesture, Match } from '../../core/match.ts';
import type { Sound } from '../app/sound.ts';
import type { OwnFields } from '../ui/option-fields.tsx';

/** A board draws what it is given and reports gestures. It holds no rules, and fills its parent. */
export interface BoardProps<Board = unknown, Options extends object = object, Detail = unknown> {
  board: Board;
  options: Options;
  /** Whose board it is. By default, a spectator's. */
  seat?: number | null;
  /** The legal moves, listed lazily, for a board that cannot work them out. */
  moves?: Iterable<string>;
  /** Whether the move to be made is a secret. */
  isSecretMove?: boolean;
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

/** One step of "how to play". Its picture is a real board. */
interface Lesson<Board = unknown> {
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

export interface SolverProps {
  /** The position to start from, in the words of the command line's flags. */
  query: URLSearchParams;
}

/** The `index.tsx` of a game's folder on the page. The lobby loads every one. */
export interface PageParts {
  /** The game's picture in the lobby. */
  Cover?: ComponentType;
  loadLook?(): Promise<{ look: Look }>;
  loadSolver?(): Promise<{ Solver: ComponentType<SolverProps> }>;
}

/** What the page adds to a game's definition: how it looks, sounds and is handled. */
export interface Look<Board = unknown, Options extends object = object> {
  Board(props: BoardProps<Board, Options>): ReactNode;
  /** A gesture in the move list, where naming each of its moves would say too much. */
  nameGesture?(moves: string[]): string;
  soundOf(before: Board, after: Board): Sound;
  /** What to tell a person whose turn it is. */
  prompt(board: Board): string;
  /** A gesture that deserves a button of its own, such as finishing a game that is as good as won. */
  offer?(board: Board): { label: string; moves: string[] } | undefined;
  guide: { lessons(options: Options): Lesson<Board>[]; keys: [keys: string, effect: string][] };
  /** Options that are better tapped in than typed. */
  ownFields?: OwnFields;
  /** How each of the game's own bots plays, by its name. */
  botNotes?: Record<string, string>;
  /** The live analysis that a player may turn on, in a game that has one. */
  aid?: {
    label: string;
    Panel(props: AidProps<Board>): ReactNode;
    /** How long to go on for proof, if the first analysis has only estimates. */
    proofMs?: number;
  };
}
