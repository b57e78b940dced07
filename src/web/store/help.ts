import { findDefinition } from '../../catalog/catalog.ts';
import type { GameRecord } from '../../core/record.ts';
import { canonical } from '../../core/text.ts';
import type { Session } from '../../session/session.ts';
import { resumeSession } from '../../session/start.ts';
import { loadNamedGame } from '../games/definitions.ts';
import { loadRecord, saveGame } from './games.ts';
import type { SavedGame } from './saved-game.ts';

/** Stores whatever help `note` marks in a game that this tab is not playing. Returns its record. */
export async function noteHelpIn(saved: SavedGame, note: (session: Session) => void): Promise<GameRecord> {
  const stored = await loadRecord(saved.id);
  const session = await resumeSession(await loadNamedGame(saved.game), stored);
  note(session);
  const { record, outcomes } = session;
  if (canonical(record.assisted ?? {}) === canonical(stored.assisted ?? {})) return stored;
  await saveGame({ ...saved, outcomes }, record);
  return record;
}

/** A stored game's record, for a file. If that gives away a secret, the stored game is marked as helped. */
export async function exportGame(saved: SavedGame): Promise<GameRecord> {
  try {
    if (!saved.isOver && (await loadNamedGame(saved.game)).game.secrets)
      return await noteHelpIn(saved, (session) => session.discloseRecord());
  } catch (error) {
    // A module may be away, or have other rules by now. Its game then goes out as it is.
    if (findDefinition(saved.game)) throw error;
  }
  return loadRecord(saved.id);
}
