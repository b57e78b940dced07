import type { LoadedDefinition } from '../../core/definition.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { Refusal } from '../../protocol/messages.ts';
import { findHostedGame } from '../games.ts';
import { tagOf } from '../log.ts';
import type { Store } from '../store/store.ts';
import type { Change, Opened, RoomEvent, StartEvent } from './events.ts';
import { Room } from './room.ts';

/** Says what should happen next, or nothing if it has happened already. It throws to refuse. */
export type Decision = (room: Room) => Change | undefined | Promise<Change | undefined>;

export const noSuchRoom = () =>
  new Refusal('not-found', 'There is no such room. The link may be wrong, or the room may have expired.');

const isStart = (event: RoomEvent): event is StartEvent => event.type === 'open' || event.type === 'rematch';

/**
 * A room and its history in the database. Several processes may each hold one for the same room: they all
 * write to the next free place, the database lets one in, and the others catch up and decide again.
 *
 * While a write is under way, `room` must be left alone. So make one call at a time, and look between them.
 */
export class Journal {
  readonly id: string;
  readonly #store: Store;
  readonly #build: (start: StartEvent) => Room;
  /** The stored events of the current game. */
  #events: RoomEvent[] = [];
  #version = 0;
  #room: Room | undefined;
  /** A write that failed may have gone in all the same. */
  #isInDoubt = false;

  private constructor(id: string, store: Store, games: LoadedDefinition[], opened: Opened) {
    const definition = findHostedGame(games, opened.game);
    this.id = id;
    this.#store = store;
    this.#build = (start) => new Room(definition, opened.clock, start);
  }

  static async load(id: string, store: Store, games: LoadedDefinition[]): Promise<Journal> {
    const events = await store.read(id, 0);
    if (events[0]?.type !== 'open') throw noSuchRoom();
    const journal = new Journal(id, store, games, events[0]);
    journal.#absorb(events);
    journal.#room = journal.room;
    return journal;
  }

  /** The number of stored events. */
  get version(): number {
    return this.#version;
  }

  get touchedAt(): number {
    return this.#events.at(-1)?.at ?? 0;
  }

  get room(): Room {
    if (this.#room) return this.#room;
    const [start, ...rest] = this.#events;
    try {
      const room = this.#build(start as StartEvent);
      for (const event of rest) room.apply(event);
      this.#room = room;
      return room;
    } catch (error) {
      // This is no player's fault. A hosted game's rules have most likely been edited.
      throw new Error(`The room ${tagOf(this.id)} cannot be replayed. ${messageOf(error)}`);
    }
  }

  /** Reads what other processes have written, and says whether there was anything. */
  async catchUp(): Promise<boolean> {
    const events = await this.#store.read(this.id, this.#version);
    this.#isInDoubt = false;
    this.#absorb(events);
    return events.length > 0;
  }

  /** Makes a change durable. A clock that has run out comes first. */
  async write(decide: Decision): Promise<void> {
    if (this.#isInDoubt) await this.catchUp();
    for (;;) {
      const at = Math.max(Date.now(), this.touchedAt);
      const fall = this.room.clocks?.nextFall;
      const hasFallen = fall !== undefined && fall.at <= at;
      try {
        const change = hasFallen
          ? ({ type: 'end', seat: fall.seat, reason: 'time' } as const)
          : await decide(this.room);
        if (!change) return;
        if (!(await this.#append({ ...change, at }))) await this.catchUp();
        else if (!hasFallen) return;
      } catch (error) {
        if (!(error instanceof InputError)) this.#room = undefined;
        // The refusal may only mean that this process is behind.
        if (this.#isInDoubt || !(error instanceof InputError) || !(await this.catchUp())) throw error;
      }
    }
  }

  async #append(draft: RoomEvent): Promise<boolean> {
    const room = isStart(draft) ? this.#build(draft) : this.room;
    const event = isStart(draft) ? draft : room.apply(draft);
    this.#room = undefined;
    this.#isInDoubt = true;
    if (!(await this.#store.append(this.id, this.#version, event))) return false;
    this.#isInDoubt = false;
    this.#keep(event);
    this.#room = room;
    return true;
  }

  #absorb(events: RoomEvent[]): void {
    let room = this.#room;
    this.#room = undefined;
    for (const event of events) this.#keep(event);
    if (events.some(isStart)) room = undefined;
    for (const event of events) room?.apply(event);
    this.#room = room;
  }

  #keep(event: RoomEvent): void {
    if (isStart(event)) this.#events = [];
    this.#events.push(event);
    this.#version++;
  }
}
