import { HUMAN } from '../../catalog/customs.ts';
import type { State } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { createRandom, drawSeed } from '../../core/random.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Face } from '../boards/look.ts';

/** What a new game is made from. */
export interface Setup {
  options: object;
  /** One a seat: `human` or a bot's name. */
  players: string[];
}

/** What lists and statistics need to know of a game. Its record is stored beside it, under the same id. */
export interface SavedGame {
  id: string;
  game: string;
  updatedAt: number;
  /** Rises with each save. It is how a tab learns that another has saved the same game. */
  revision: number;
  /** Such as "Deal 617". */
  caption: string;
  players: string[];
  moveCount: number;
  /** These two are for the first seat that a person here plays, or else the first seat. */
  state: State;
  score: number;
  isAssisted: boolean;
  /** What "New" repeats. */
  setup?: Setup;
  /** The query of the link that began it, so that the same link resumes it. */
  link?: string;
}

/** A short name that is the same whenever the value is. */
export const fingerprint = (value: unknown): string => drawSeed(createRandom(JSON.stringify(value)));

/** Stays the same as the game goes on, so that an imported record finds the game that it came from. */
export const idOf = ({ game, seed, startedAt }: GameRecord): string => fingerprint([game, seed, startedAt]);

export function summarise(match: Match, face: Face): SavedGame {
  const { record } = match;
  const players = record.players ?? Array<string>(match.seats).fill(HUMAN);
  const seat = Math.max(0, players.indexOf(HUMAN));
  return {
    id: idOf(record),
    game: record.game,
    updatedAt: Date.now(),
    revision: 0,
    caption: face.caption(match.getBoard(null), match.options),
    players,
    moveCount: match.moveCount,
    state: match.getState(seat),
    score: match.getScore(seat),
    isAssisted: Object.values(record.assisted ?? {}).includes(true),
  };
}

/** Only a game with one person in it is that person's win or loss. */
export const isOwn = ({ players }: SavedGame): boolean =>
  players.filter((name) => name === HUMAN).length === 1;
