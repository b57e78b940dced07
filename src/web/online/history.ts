import { HUMAN } from '../../catalog/customs.ts';
import { Match } from '../../core/match.ts';
import type { GameRecord } from '../../core/record.ts';
import { capitalise } from '../../core/text.ts';
import { ownRecord } from '../../protocol/describe.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import type { BuiltIn } from '../games/index.ts';
import { listGames, saveGame } from '../store/games.ts';
import { summarise } from '../store/saved-game.ts';

/** A capital keeps a friend called "human" or "hard" from being taken for this player or for a bot. */
const listPlayers = ({ seats, you }: Snapshot) =>
  seats.map(({ name }, seat) => (seat === you ? HUMAN : capitalise(name ?? '')));

/** The viewer's finished game, with its players named as the history and the review name them. */
export function localRecord(room: Snapshot): GameRecord | undefined {
  const record = ownRecord(room);
  const players = listPlayers(room);
  const own = room.you ?? 0;
  return record && { ...record, players: room.kind === 'race' ? players.slice(own, own + 1) : players };
}

/** Adds a player's finished game to the history, unless it is there already. */
export async function addToHistory({ game, face }: BuiltIn, room: Snapshot): Promise<void> {
  const record = localRecord(room);
  const state = room.you === null ? undefined : room.result?.states[room.you];
  if (!record || !state) return;
  const saved = { ...summarise(Match.fromRecord(game, record), face), players: listPlayers(room), state };
  if (!(await listGames(game.id)).some(({ id }) => id === saved.id)) await saveGame(saved, record);
}
