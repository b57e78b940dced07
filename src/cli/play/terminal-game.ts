import type { Game } from '../../core/game.ts';

/** What the person at the terminal may see now. */
export interface Scene {
  board: unknown;
  /** Shown in place of the board, when there is none to draw. */
  picture?: string;
  /** Whose turn it is, or how the game ended. */
  status: string;
  /** What can still be typed once the game is over, where input is still read. */
  offer?: string;
  /** A `secret` is a move that must not be shown as it is typed. */
  awaits: 'move' | 'secret' | 'others' | 'nothing';
  /** Whether a move would have to wait, as when the connection is down. */
  isHeldUp?: boolean;
}

export interface PromptCommand {
  summary: string;
  /** Whether anything may follow the command's name. */
  takesArgument?: boolean;
  /** Whether it can be used out of turn. */
  isInstant?: boolean;
  /** Whether it leaves the table. */
  leaves?: boolean;
  /** Returns what to tell the player. */
  run(argument: string): string | Promise<string>;
}

/** A game as the terminal sees it, wherever it is played. The full screen and plain lines both work on this. */
export interface TerminalGame {
  /** A built-in game's id or a module's path. Empty for a game that only a server has. */
  readonly source: string;
  readonly game: Pick<Game, 'name' | 'formatBoard' | 'formatHelp'>;
  /** Without the secret ones. */
  readonly options: object;
  readonly commands: Record<string, PromptCommand>;
  getScene(): Scene;
  /** Calls back whenever the scene changes, with a line on what happened unless it is only a clock or the like. */
  watch(listener: (news?: string) => void): void;
  /** Lets the other seats play, until the person here is to move or the game is over. */
  settle(): Promise<void>;
  /** Throws an `InputError`, and costs no turn, if the move is refused. */
  play(text: string): void | Promise<void>;
  /** Settles if the game ends while the person here is to move, as when a rival resigns. */
  readonly interrupted?: Promise<void>;
  /** The input has run out. Resolves once there is no more to wait for. */
  linger?(): Promise<void>;
  /** What `--json` prints at the end. */
  getOutcome(): object;
  /** Leaves the game. Returns a line on how to come back to it, if there is one. */
  close(): Promise<string | undefined>;
  /** What the player asked to see once the screen is theirs again. */
  epilogue?(): Promise<void>;
}
