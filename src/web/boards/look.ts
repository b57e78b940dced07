import type { ComponentType, ReactNode } from 'react';
import type { Analysis } from '../../core/advisor.ts';
import type { Match } from '../../core/match.ts';
import type { Sound } from '../app/sound.ts';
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
  /** Puts the advisor's sentences in the picture's terms, where they differ from the terminal's. */
  reword?(sentence: string): string;
  soundOf(before: Board, after: Board): Sound;
  /** What to tell a person whose turn it is. */
  prompt(board: Board): string;
  /** A gesture that deserves a button of its own, such as finishing a game that is as good as won. */
  offer?(board: Board): { label: string; moves: string[] } | undefined;
  guide: { lessons(): Lesson<Board>[]; keys: [keys: string, effect: string][] };
  /** The live analysis that a player may turn on, in a game that has one. */
  aid?: {
    label: string;
    Panel(props: AidProps<Board>): ReactNode;
    /** How long to go on for proof, if the first analysis has only estimates. */
    proofMs?: number;
  };
}
