import type { State } from './game.ts';

export const RECORD_FORMAT = 1;
/** In characters. The longest real games, of 2048, take about a tenth of this. */
export const RECORD_LIMIT = 16_000_000;
export const SEED_LIMIT = 1000;

/** `rules` is a game that ran its course. The others end it from outside. */
export type EndReason = 'rules' | 'resignation' | 'time' | 'forfeit' | 'move-limit';

export interface Result {
  /** One a seat. */
  states: Exclude<State, 'ongoing'>[];
  reason: EndReason;
  /** More about the reason, such as what a bot did to forfeit. */
  note?: string;
}

export interface Outcome {
  player: string;
  state: State;
  reason?: EndReason;
  note?: string;
  score?: number;
  moves?: number;
  movesToWin?: number;
  isUnaided?: boolean;
}

/** A game as it is saved. It holds the game's secrets. */
export interface GameRecord<Move extends string = string, Options extends object = object> {
  format: typeof RECORD_FORMAT;
  game: string;
  options: Options;
  seed: string;
  moves: Move[];
  /** One a seat: `human`, a bot's name or a person's name. */
  players?: string[];
  /** ISO 8601 times. */
  startedAt?: string;
  endedAt?: string;
  /** `[first move's index, number of moves]` for each gesture of more than one move. */
  gestures?: [number, number][];
  assisted?: { hints?: boolean; undo?: boolean };
  result?: Result;
  outcomes?: Outcome[];
  ownSeat?: number;
  online?: boolean;
}

export function formatRecord(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}
