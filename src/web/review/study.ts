import { HUMAN } from '../../catalog/customs.ts';
import { Match } from '../../core/match.ts';
import type { GameRecord } from '../../core/record.ts';
import { capitalise } from '../../core/text.ts';
import { type BuiltIn, loadBuiltIn } from '../games/index.ts';

/** A game that is being looked back on. */
export interface Study extends BuiltIn {
  /** At its end. Nothing plays on it. */
  match: Match;
  record: GameRecord;
  /** One a seat. */
  names: string[];
  /** The seats whose mistakes are the reader's to learn from. */
  learners: number[];
}

export async function openStudy(record: GameRecord): Promise<Study> {
  const builtIn = await loadBuiltIn(record.game);
  const match = Match.fromRecord(builtIn.game, record);
  const players = Array.from({ length: match.seats }, (_, seat) => record.players?.[seat] ?? HUMAN);
  const humans = players.flatMap((name, seat) => (name === HUMAN ? [seat] : []));
  const names = players.map((name, seat) => {
    if (players.indexOf(name) === players.lastIndexOf(name)) return name === HUMAN ? 'You' : capitalise(name);
    return capitalise(builtIn.face.seatNames?.[seat] ?? `player ${seat + 1}`);
  });
  return { ...builtIn, match, record, names, learners: humans.length > 0 ? humans : [...players.keys()] };
}

/** A match of its own from before this move, to try other moves in. */
export function branchAt({ game, record }: Study, index: number): Match {
  // A trial can always be taken back, whatever the game's options said.
  const unbound = { ...game, canUndo: undefined };
  return Match.fromRecord(unbound, { ...record, moves: record.moves.slice(0, index), result: undefined });
}
