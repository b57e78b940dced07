import { Match } from '../../core/match.ts';
import { createRandom, WatchedRandom } from '../../core/random.ts';
import type { GameRecord } from '../../core/record.ts';
import { capitalise } from '../../core/text.ts';
import { resumeSession } from '../../session/start.ts';
import { loadPageGame, type PageGame } from '../games/load.ts';
import { listGames } from '../store/games.ts';
import { noteHelpIn } from '../store/help.ts';

/** A game that is being looked back on. */
export interface ReviewedGame extends PageGame {
  /** At its end. Nothing plays on it. */
  match: Match;
  record: GameRecord;
  /** One a seat. */
  names: string[];
  /** The seats whose mistakes are the reader's to learn from. */
  learners: number[];
  /** The number of moves before each gesture, and then the number in all. */
  stops: number[];
  lastBoard: unknown;
  /** A trial plays against the true secret and the true chance, which an unfinished game must keep. */
  canTry: boolean;
}

function drawsOnChance(match: Match): boolean {
  const random = new WatchedRandom(createRandom(''));
  return match.record.moves.some((move, index) => {
    match.game.makeMove(match.getPosition(index), move, random);
    return random.draws > 0;
  });
}

/** The review of a game that can still be played on is help, like a hint. */
export async function noteReview(reviewed: ReviewedGame, id: string): Promise<void> {
  const saved = !reviewed.match.isOver && (await listGames(reviewed.id)).find((game) => game.id === id);
  if (!saved || saved.isOver) return;
  await noteHelpIn(saved, (session) => session.noteHelp('hints'));
}

export async function openReviewedGame(record: GameRecord): Promise<ReviewedGame> {
  const pageGame = await loadPageGame(record.game);
  const session = await resumeSession(pageGame, record);
  const { match, people, ownSeat, players } = session;
  const names = session.getNames().slice(0, match.seats).map(capitalise);
  const learners = ownSeat === undefined ? people : [ownSeat];
  return {
    ...pageGame,
    match,
    record,
    names,
    learners: learners.length > 0 ? learners : [...players.keys()],
    stops: match.stops,
    lastBoard: session.getBoard(null),
    canTry: match.isOver || !(match.game.secrets || drawsOnChance(match)),
  };
}

/** A match of its own from before this move, to try other moves in. */
export function branchAt({ game, record }: ReviewedGame, index: number): Match {
  // A trial can always be taken back, whatever the game's options said.
  const unbound = { ...game, canUndo: undefined };
  return Match.fromRecord(unbound, { ...record, moves: record.moves.slice(0, index), result: undefined });
}
