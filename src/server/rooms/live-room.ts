import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../core/errors.ts';
import type { Action } from '../../protocol/messages.ts';
import { type Log, tagOf } from '../log.ts';
import { Audience, type Notice, Presence, type Visitor } from './audience.ts';
import { BotSeats } from './bot-seats.ts';
import type { Decision, Journal } from './journal.ts';
import { type Context, judge, stopOverlong } from './referee.ts';
import type { Room } from './room.ts';
import type { RunnerPool } from './runner-pool.ts';

/** The least keeps a fall that cannot be written from spinning, and the most is within a timer's range. */
const FLAG_WAIT_MS = { least: 100, most: 3_600_000 };

export interface Services extends Context {
  pool: RunnerPool;
  log: Log;
  announce(notice: Omit<Notice, 'from'>): void;
}

/** A room that somebody is connected to. It does one thing at a time, and shows the result after each. */
export class LiveRoom {
  readonly journal: Journal;
  readonly #services: Services;
  readonly #audience = new Audience();
  readonly #presence = new Presence();
  readonly #bots: BotSeats;
  #queue: Promise<unknown> = Promise.resolve();
  #flagTimer: ReturnType<typeof setTimeout> | undefined;
  #notice: Omit<Notice, 'from'> | undefined;
  /** Whether a task has failed, or left a visitor behind. */
  #hasLooseEnds = false;
  #isClosed = false;

  constructor(journal: Journal, services: Services) {
    this.journal = journal;
    this.#services = services;
    this.#bots = new BotSeats({
      pool: services.pool,
      commit: (decide) => this.#commit(decide),
      onForfeit: (cause) =>
        services.log({ level: 'error', event: 'bot-failed', room: tagOf(journal.id), cause }),
    });
  }

  enter(visitor: Visitor): void {
    this.#audience.add(visitor);
    this.#refresh();
  }

  leave(visitor: Visitor): void {
    this.#audience.remove(visitor);
    this.#refresh();
  }

  /** Resolves once the action is on disk and its result has been shown. */
  async act(visitor: Visitor, action: Action): Promise<void> {
    if (action.type !== 'away')
      return this.#commit((room) => judge(room, visitor.tokenHash, action, this.#services), visitor);
    visitor.isAway = true;
    this.#refresh();
  }

  catchUp(): Promise<void> {
    return this.#enqueue(() => this.journal.catchUp());
  }

  hear(notice: Notice): void {
    // A process that has just opened the room does not yet know who is here.
    if (this.#presence.hear(notice)) this.#announce();
    void this.#enqueue(async () => notice.version > this.journal.version && this.journal.catchUp()).catch(
      () => {},
    );
  }

  /** Repeats this room's notice, and tries again whatever an outage interrupted. */
  tick(): void {
    this.#announce();
    if (this.#presence.forgetSilent() || this.#hasLooseEnds) this.#refresh();
  }

  /** Finishes what is under way, and then shows everybody out. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#bots.close();
    clearTimeout(this.#flagTimer);
    await this.#queue;
    this.#audience.dismiss();
  }

  #refresh(): void {
    this.#hasLooseEnds = false;
    this.#commit(() => undefined).catch(() => {});
  }

  #commit(decide: Decision, actor?: Visitor): Promise<void> {
    const { journal } = this;
    return this.#enqueue(async () => {
      const wasOver = journal.room.result !== undefined;
      await journal.write(decide);
      await journal.write((room) => stopOverlong(room, this.#services.limits));
      const reason = journal.room.result?.reason;
      if (wasOver || !reason) return;
      this.#services.log({ level: 'info', event: 'game-over', room: tagOf(journal.id), reason });
    }, actor);
  }

  #enqueue(task: () => Promise<unknown>, actor?: Visitor): Promise<void> {
    const done = this.#queue.then(task).finally(() => this.#publish(actor));
    this.#queue = done.catch(() => {
      this.#hasLooseEnds = true;
    });
    return done.then(() => {});
  }

  #announce(): void {
    if (this.#notice) this.#services.announce(this.#notice);
  }

  #publish(actor?: Visitor): void {
    try {
      const { room, version, id } = this.journal;
      const here = this.#audience.countHeads(room);
      const notice = { room: id, version, ...here };
      const isNews = version !== this.#notice?.version || !isDeepStrictEqual(notice, this.#notice);
      this.#notice = notice;
      if (isNews) this.#announce();
      const attendance = this.#presence.count(here, room.players.length);
      if (!this.#audience.show(room, version, attendance, actor)) this.#hasLooseEnds = true;
      if (this.#isClosed) return;
      this.#watchClock(room);
      // Where a player is connected, their process thinks for the bots. Two that both did would do no harm.
      this.#bots.consider(this.#audience.hasPlayer(room) ? room : undefined);
    } catch (error) {
      // A game that throws spoils its own room and no other.
      this.#services.log({
        level: 'error',
        event: 'fault',
        room: tagOf(this.journal.id),
        cause: messageOf(error),
      });
      this.#audience.dismiss();
    }
  }

  #watchClock({ clocks }: Room): void {
    clearTimeout(this.#flagTimer);
    const fall = clocks?.nextFall;
    if (!fall) return;
    const waitMs = Math.min(Math.max(fall.at - Date.now(), FLAG_WAIT_MS.least), FLAG_WAIT_MS.most);
    this.#flagTimer = setTimeout(() => this.#refresh(), waitMs);
  }
}
