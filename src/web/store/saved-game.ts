import { createRandom, drawSeed } from '../../core/random.ts';
import type { GameRecord, Outcome } from '../../core/record.ts';
import type { Session } from '../../session/session.ts';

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
  /** The name of a game that is not built in, whose module may not be at hand. */
  name?: string;
  isCooperative?: boolean;
  updatedAt: number;
  /** Rises with each save. It is how a tab learns that another has saved the same game. */
  revision: number;
  /** Such as "Deal 617". */
  caption: string;
  moveCount: number;
  isOver: boolean;
  /** As in the record, but there from the first move. */
  outcomes: Outcome[];
  ownSeat?: number;
  /** Shared by the versions of one game, as when two tabs took it different ways. */
  origin?: string;
  /** Shared by the games that have the same seed, and so the same secret. */
  deal?: string;
  /** What "New" repeats. */
  setup?: Setup;
  /** The query of the link that began it, so that the same link resumes it. */
  link?: string;
  /** The gestures that redo would bring back. */
  undone?: string[][];
  /** Whether its bots were told to wait. */
  isPaused?: boolean;
  /** Nobody here has moved in it yet. The moves that it has came with a link, or from a bot. */
  isUntouched?: boolean;
}

/** A short name that is the same whenever the value is. */
export const fingerprint = (value: unknown): string => drawSeed(createRandom(JSON.stringify(value)));

/** Stays the same as the game goes on, so that an imported record finds the game that it came from. */
export const idOf = ({ game, seed, startedAt }: GameRecord): string => fingerprint([game, seed, startedAt]);

/** What can be told of a game without its rules. */
export function summariseRecord(record: GameRecord) {
  return {
    id: idOf(record),
    origin: record.startedAt && idOf(record),
    deal: fingerprint(record.seed),
    game: record.game,
    updatedAt: Date.now(),
    revision: 0,
    moveCount: record.moves.length,
  };
}

export function summarise({ definition, match, outcomes, ownSeat }: Session): SavedGame {
  return {
    ...summariseRecord(match.record),
    ...(!definition.isBuiltIn && { name: definition.name }),
    ...(definition.game.cooperative && { isCooperative: true }),
    caption: definition.caption(match.getBoard(null), match.options),
    isOver: match.isOver,
    outcomes,
    ownSeat,
  };
}

/** Whether one record is the other, or the other played further. Options may have been changed on the way. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  const start = ({ seed, startedAt, options }: GameRecord) => JSON.stringify([seed, startedAt ?? options]);
  return (
    start(later) === start(earlier) && earlier.moves?.every((move, index) => later.moves?.[index] === move)
  );
}

/** Undefined in a game that was not this person's own. */
export const ownOutcome = ({ outcomes, ownSeat }: SavedGame): Outcome | undefined => outcomes[ownSeat ?? -1];

/** The game to go on with, of some that are listed latest first. One that was only opened does not push another aside. */
export function findGameInProgress(games: SavedGame[]): SavedGame | undefined {
  const begun = games.filter(({ isOver, moveCount, undone }) => !isOver && (moveCount > 0 || undone?.length));
  return (
    begun.find(({ setup, isUntouched }) => setup && !isUntouched) ??
    begun.find((saved) => saved.setup ?? ownOutcome(saved))
  );
}
