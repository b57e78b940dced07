import type { Help } from '../../core/record.ts';
import type { Session } from '../../session/session.ts';
import { Observable } from '../app/hooks.ts';
import { notify } from '../app/notices.ts';
import { deleteGame, loadRecord, saveGame } from '../store/games.ts';
import { idOf, type SavedGame, summarise } from '../store/saved-game.ts';

/** Keeps one match saved. Writes go one at a time, and moves made during one share the next. */
export class Autosave {
  /** It changes if another tab has taken the game a different way. */
  readonly id: Observable<string>;
  readonly #session: Session;
  #saved: Partial<SavedGame>;
  readonly #readScreen: () => Partial<SavedGame>;
  #writing = Promise.resolve();
  #isWaiting = false;

  /** `readScreen` gives what a reload should bring back, besides the record. */
  constructor(
    session: Session,
    saved: Partial<SavedGame>,
    readScreen: () => Partial<SavedGame> = () => ({}),
  ) {
    this.#readScreen = readScreen;
    this.#session = session;
    this.#saved = saved;
    this.id = new Observable(saved.id ?? idOf(session.match.record));
  }

  /** Stores a new game before its first move, so that a reload does not deal again. */
  begin(): void {
    if (this.#saved.revision === undefined) this.save();
  }

  /** Resolves once the match as it stands has been stored, or storage has failed. */
  save(): Promise<void> {
    if (!this.#isWaiting) this.#writing = this.#writing.then(() => this.#write());
    this.#isWaiting = true;
    return this.#writing;
  }

  /** A game that was left before its first move is not worth a place in the history. */
  async discardIfUntouched(): Promise<void> {
    await this.#writing;
    if (this.#session.match.moveCount > 0 || this.#session.match.canRedo()) return;
    await deleteGame({ id: this.id.get(), revision: this.#saved.revision ?? 0 });
  }

  async #write(): Promise<void> {
    this.#isWaiting = false;
    const { revision = 0, setup, link } = this.#saved;
    const id = this.id.get();
    const saved = await saveGame(
      { ...summarise(this.#session), ...this.#readScreen(), id, revision, setup, link },
      this.#session.record,
    );
    if (!saved) return;
    this.#saved = saved;
    if (saved.revision > revision + 1) {
      const { assisted = {} } = await loadRecord(saved.id).catch(() => this.#session.record);
      for (const help of Object.keys(assisted)) this.#session.noteHelp(help as Help);
    }
    if (saved.id === id) return;
    // To go another way, having seen the first, is an undo.
    this.#session.noteHelp('undo');
    this.id.set(saved.id);
    notify('This game also went on in another tab. Both versions are kept in the history.');
  }
}
