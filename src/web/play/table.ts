import { HUMAN } from '../../catalog/customs.ts';
import { maxMovesOf } from '../../core/defaults.ts';
import { IllegalMoveError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import type { Result } from '../../core/record.ts';
import { describeResult, YOU } from '../../core/result.ts';
import { capitalise } from '../../core/text.ts';
import { announce } from '../app/notices.ts';
import { Observable } from '../app/observable.ts';
import { playSound } from '../app/sound.ts';
import type { Gesture } from '../boards/board-props.ts';
import type { BuiltIn } from '../games/index.ts';
import type { SavedGame, Setup } from '../store/saved-game.ts';
import { Autosave } from './autosave.ts';

/** A game at one moment. Every change makes a new one, so its identity can stand for the position. */
export interface Scene {
  board: unknown;
  awaits: 'human' | 'bot' | 'nobody';
  result?: Result;
}

/** A game between people at this screen and bots. It shows, tells and saves each change to its match. */
export class Table {
  readonly builtIn: BuiltIn;
  /** Read it freely, but change it only through the table. */
  readonly match: Match;
  readonly setup: Setup;
  /** The seats that people play. */
  readonly humans: number[];
  /** One a seat, as sentences call them. */
  readonly names: string[];
  readonly scene: Observable<Scene>;
  /** Why the last thing tried was refused, until something else happens. */
  readonly refusal = new Observable<string | undefined>(undefined);
  readonly autosave: Autosave;

  constructor(builtIn: BuiltIn, match: Match, setup: Setup, saved?: Partial<SavedGame>) {
    this.builtIn = builtIn;
    this.match = match;
    this.setup = setup;
    this.humans = setup.players.flatMap((name, seat) => (name === HUMAN ? [seat] : []));
    this.names = setup.players.map((name, seat) => {
      if (name === HUMAN && this.humans.length === 1) return YOU;
      const isOnlyBot = name !== HUMAN && match.seats - this.humans.length === 1;
      return (!isOnlyBot && builtIn.face.seatNames?.[seat]) || `the ${name} bot`;
    });
    this.scene = new Observable(this.#look());
    this.autosave = new Autosave(match, builtIn.face, { ...saved, setup });
  }

  play(gesture: Gesture): void {
    if (this.scene.get().awaits !== 'human') return;
    try {
      this.#move(() => this.match.play(gesture));
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      this.refuse(error.message);
    }
  }

  /** A bot's move stands alone: no automatic moves follow it. */
  playForBot(move: string): void {
    const { match } = this;
    this.#move(() => {
      match.makeMove(move);
      const isEndless = this.humans.length === 0 && match.moveCount >= maxMovesOf(match.game);
      if (isEndless && !match.isOver) match.end('move-limit');
      return [move];
    });
  }

  refuse(reason: string): void {
    this.refusal.set(reason);
    playSound('refuse');
  }

  get canUndo(): boolean {
    return this.match.canUndo(this.#undoers);
  }

  undo(): void {
    if (this.match.undo(this.#undoers)) this.#changed('Move taken back.');
  }

  redo(): void {
    if (this.match.redo(this.#undoers)) this.#changed('Move made again.');
  }

  /** Undoes until no more than this many moves stand. */
  rewind(moveCount: number): void {
    while (this.match.moveCount > moveCount && this.match.undo(this.#undoers));
    this.#changed(`Back at move ${this.match.moveCount}.`);
  }

  amend(options: object): void {
    this.match.amend(options);
    Object.assign(this.setup.options, this.liveOptions);
    this.#changed();
  }

  /** The options that can be changed in mid-game, as they stand. The next game keeps them. */
  get liveOptions(): object {
    const names = this.builtIn.face.form.live ?? [];
    return Object.fromEntries(names.map((name) => [name, Reflect.get(this.match.options, name)]));
  }

  markHinted(): void {
    if (this.humans.length === 0 || this.match.record.assisted?.hints) return;
    this.match.markAssisted('hints');
    this.autosave.save();
  }

  get #undoers(): number[] | undefined {
    return this.humans.length > 0 ? this.humans : undefined;
  }

  #look(): Scene {
    const { match, humans } = this;
    const isHumansTurn = humans.includes(match.turn);
    const board = match.getBoard(isHumansTurn ? match.turn : (humans[0] ?? 0));
    if (match.result) return { board, awaits: 'nobody', result: match.result };
    return { board, awaits: isHumansTurn ? 'human' : 'bot' };
  }

  #move(makeMoves: () => string[]): void {
    const { face } = this.builtIn;
    const mover = capitalise(this.names[this.match.turn] ?? '');
    const before = this.scene.get().board;
    const moves = makeMoves();
    const { board, result } = this.#look();
    playSound(face.soundOf(before, board));
    this.#changed(`${mover} ${face.narrate(before, board, moves)}.`);
    if (!result) return;
    announce(describeResult(result, this.names));
    playSound(this.humans.some((seat) => result.states[seat] === 'won') ? 'win' : 'end');
  }

  #changed(news?: string): void {
    if (this.match.isOver) this.match.annotate({ endedAt: new Date().toISOString() });
    if (news) announce(news);
    this.refusal.set(undefined);
    this.scene.set(this.#look());
    this.autosave.save();
  }
}
