import { IllegalMoveError } from '../../core/errors.ts';
import type { Gesture } from '../../core/match.ts';
import { capitalise } from '../../core/text.ts';
import type { Change, Session } from '../../session/session.ts';
import { Observable } from '../app/hooks.ts';
import { announce } from '../app/notices.ts';
import { playSound } from '../app/sound.ts';
import type { BuiltIn } from '../games/index.ts';
import type { SavedGame, Setup } from '../store/saved-game.ts';
import { Autosave } from './autosave.ts';

/** A game at one moment. Every change makes a new one, so its identity can stand for the position. */
export interface Scene {
  board: unknown;
  awaits: Session['awaits'];
}

const NEWS: Partial<Record<Change, string>> = { undo: 'Move taken back.', redo: 'Move made again.' };

/** A session between people at this screen and bots. It shows, tells and saves each change. */
export class LocalGame {
  readonly builtIn: BuiltIn;
  readonly session: Session;
  readonly setup: Setup;
  readonly scene: Observable<Scene>;
  /** Why the last thing tried was refused, until something else happens. */
  readonly refusal = new Observable<string | undefined>(undefined);
  readonly autosave: Autosave;

  constructor(builtIn: BuiltIn, session: Session, setup: Setup, saved?: Partial<SavedGame>) {
    this.builtIn = builtIn;
    this.session = session;
    this.setup = setup;
    this.scene = new Observable({ board: session.getBoard(), awaits: session.awaits });
    this.autosave = new Autosave(session, { ...saved, setup });
    session.onChange = (change) => this.#hear(change);
  }

  play(gesture: Gesture): void {
    if (!isPersonsTurn(this.session)) return;
    try {
      this.session.play(gesture);
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      this.refuse(error.message);
    }
  }

  refuse(reason: string): void {
    this.refusal.set(this.builtIn.say(reason));
    playSound('refuse');
  }

  /** The options that can be changed in mid-game, as they stand. The next game keeps them. */
  get liveOptions(): object {
    const names = this.builtIn.optionGroups.live ?? [];
    return Object.fromEntries(names.map((name) => [name, Reflect.get(this.session.match.options, name)]));
  }

  #hear(change: Change): void {
    const { session } = this;
    if (change === 'options') Object.assign(this.setup.options, this.liveOptions);
    this.autosave.save();
    if (change === 'help') return;
    const scene = { board: session.getBoard(), awaits: session.awaits };
    if (change === 'move' || change === 'end') this.#tell(this.scene.get().board, scene.board, change);
    else if (NEWS[change]) announce(NEWS[change]);
    this.refusal.set(undefined);
    this.scene.set(scene);
  }

  #tell(before: unknown, after: unknown, change: Change): void {
    const { session, builtIn } = this;
    if (change === 'move' && session.last) {
      const { seat, moves } = session.last;
      playSound(builtIn.look.soundOf(before, after));
      announce(`${capitalise(session.getNames()[seat] ?? '')} ${builtIn.narrate(before, after, moves)}.`);
    }
    const ending = session.describeEnd();
    if (!ending) return;
    announce(ending);
    playSound(session.isWonHere ? 'win' : 'end');
  }
}

export const isPersonsTurn = ({ awaits }: Pick<Scene, 'awaits'>) => awaits === 'move' || awaits === 'secret';
