import { Match } from '../../core/match.ts';
import type { GameRecord } from '../../core/record.ts';
import { capitalise } from '../../core/text.ts';
import { resumeSession } from '../../session/start.ts';
import { type BuiltIn, loadBuiltIn } from '../games/index.ts';

/** A game that is being looked back on. */
export interface ReviewedGame extends BuiltIn {
  /** At its end. Nothing plays on it. */
  match: Match;
  record: GameRecord;
  /** One a seat. */
  names: string[];
  /** The seats whose mistakes are the reader's to learn from. */
  learners: number[];
}

export async function openReviewedGame(record: GameRecord): Promise<ReviewedGame> {
  const builtIn = await loadBuiltIn(record.game);
  const session = await resumeSession(builtIn, record);
  const { match, people, ownSeat, players } = session;
  const names = session.getNames().slice(0, match.seats).map(capitalise);
  const learners = ownSeat === undefined ? people : [ownSeat];
  return { ...builtIn, match, record, names, learners: learners.length > 0 ? learners : [...players.keys()] };
}

/** A match of its own from before this move, to try other moves in. */
export function branchAt({ game, record }: ReviewedGame, index: number): Match {
  // A trial can always be taken back, whatever the game's options said.
  const unbound = { ...game, canUndo: undefined };
  return Match.fromRecord(unbound, { ...record, moves: record.moves.slice(0, index), result: undefined });
}
