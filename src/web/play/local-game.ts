import { IllegalMoveError } from '../../core/errors.ts';
import type { Gesture } from '../../core/match.ts';
import { capitalise } from '../../core/text.ts';
import type { Change, Session } from '../../session/session.ts';
import { Observable } from '../app/hooks.ts';
import { announce } from '../app/notices.ts';
import { playSound } from '../app/sound.ts';
import { creditGame } from '../daily/challenge.ts';
import type { Entry } from '../daily/days.ts';
import type { PageGame } from '../games/load.ts';
import { askToKeepStorage } from '../store/persistence.ts';
import type { SavedGame, Setup } from '../store/saved-game.ts';
import { Autosave } from './autosave.ts';

/** A game at one moment. Every change makes a new one, so its identity can stand for the position. */
export interface Scene {
  board: unknown;
  /** In a `handover`, the next person's board is kept off the screen until they have the device. */
  awaits: Session['awaits'] | 'handover';
}

const sceneOf = (session: Session): Scene => ({
  board: session.getBoard(),
  awaits: session.awaitsHandover ? 'handover' : session.awaits,
});

/** A game is worth keeping once it is this long, or has been played to its end. */
const MOVES_WORTH_KEEPING = 10;

const NEWS: Partial<Record<Change, string>> = { undo: 'Move taken back.', redo: 'Move made again.' };

/** A session between people at this screen and bots. It shows, tells and saves each change. */
export class LocalGame {
  readonly pageGame: PageGame;
  readonly session: Session;
  readonly setup: Setup;
  readonly scene: Observable<Scene>;
  /** Why the last thing tried was refused, until something else happens. */
  readonly refusal = new Observable<string | undefined>(undefined);
  /** Set while the bots wait: because they were told to, or after a `problem`. */
  readonly pause: Observable<{ problem?: string } | undefined>;
  /** The daily challenge that this game is, if it is one. */
  readonly daily = new Observable<{ day: string; entry: Entry } | undefined>(undefined);
  readonly autosave: Autosave;
  readonly #link: string | undefined;
  #isUntouched: boolean;

  constructor(pageGame: PageGame, session: Session, setup: Setup, saved?: Partial<SavedGame>) {
    this.pageGame = pageGame;
    this.session = session;
    this.setup = setup;
    session.isScreenShared = true;
    this.scene = new Observable(sceneOf(session));
    this.pause = new Observable(saved?.isPaused ? {} : undefined);
    this.#link = saved?.link;
    this.#isUntouched = saved?.isUntouched ?? false;
    this.autosave = new Autosave(session, { ...saved, setup }, () => ({
      undone: session.match.undone,
      isPaused: this.#isPaused,
      isUntouched: this.#isUntouched,
    }));
    this.#creditDaily();
    session.onChange = (change) => this.#hear(change);
  }

  /** The same game from its start. The daily page's link then resumes the new attempt. */
  restart(): LocalGame {
    return new LocalGame(this.pageGame, this.session.restart(), this.setup, {
      link: this.daily.get() && this.#link,
      isUntouched: true,
    });
  }

  setPaused(isPaused: boolean): void {
    const isChange = isPaused !== this.#isPaused;
    this.pause.set(isPaused ? {} : undefined);
    if (isChange) this.autosave.save();
  }

  play(gesture: Gesture): void {
    if (!isPersonsTurn(this.scene.get())) return;
    try {
      this.session.play(gesture);
      this.#isUntouched = false;
      const { isOver, moveCount } = this.session.match;
      if (isOver || moveCount >= MOVES_WORTH_KEEPING) askToKeepStorage();
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      this.refuse(error.message);
    }
  }

  refuse(reason: string): void {
    this.refusal.set(this.pageGame.say(reason));
    playSound('refuse');
  }

  /** The options that can be changed in mid-game, as they stand. The next game keeps them. */
  get liveOptions(): object {
    const names = this.pageGame.optionGroups.live ?? [];
    return Object.fromEntries(names.map((name) => [name, Reflect.get(this.session.match.options, name)]));
  }

  /** A bot that failed is asked again after a reload. */
  get #isPaused(): boolean {
    const pause = this.pause.get();
    return pause !== undefined && pause.problem === undefined;
  }

  async #creditDaily(): Promise<void> {
    this.daily.set(await creditGame(this.session));
  }

  #hear(change: Change): void {
    const { session } = this;
    if (change === 'options') Object.assign(this.setup.options, this.liveOptions);
    this.autosave.save();
    // Only help and a win change the day's entry, and a game that goes on is won before its end.
    if (change !== 'move' || session.match.isOver || this.#hasJustWon()) this.#creditDaily();
    if (change === 'help' && !session.match.isOver) return;
    const scene = sceneOf(session);
    if (change === 'move' || change === 'end') this.#tell(this.scene.get().board, scene.board, change);
    else if (NEWS[change]) announce(NEWS[change]);
    this.refusal.set(undefined);
    this.scene.set(scene);
  }

  #hasJustWon(): boolean {
    const { showsWin } = this.pageGame;
    return showsWin(this.session.getBoard()) && !showsWin(this.scene.get().board);
  }

  #tell(before: unknown, after: unknown, change: Change): void {
    const { session, pageGame } = this;
    if (change === 'move' && session.last) {
      const { seat, moves } = session.last;
      playSound(pageGame.look.soundOf(before, after));
      announce(`${capitalise(session.getNames()[seat] ?? '')} ${pageGame.narrate(before, after, moves)}.`);
    }
    const ending = session.describeEnd();
    if (!ending) return;
    announce(ending);
    playSound(session.isWonHere ? 'win' : 'end');
  }
}

export const isPersonsTurn = ({ awaits }: Pick<Scene, 'awaits'>) => awaits === 'move' || awaits === 'secret';
