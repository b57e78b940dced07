import pLimit from 'p-limit';
import { InputError } from '../core/errors.ts';
import { Connection, type Credentials } from './connection.ts';
import {
  type Action,
  actionSchema,
  type Gesture,
  readMessage,
  type Snapshot,
  snapshotSchema,
} from './messages.ts';
import { Refusal } from './refusal.ts';

const RESEND_MS = { busy: 100, other: 1000 };
const LINE_DOWN = 'The connection is down. Reconnecting…';

export interface ClientState {
  /** The room as the server last showed it. */
  room?: Snapshot;
  /** When that was, by `performance.now()`. Running clocks count down from then. */
  heardAt: number;
  isConnected: boolean;
  /** What is holding things up. The client is still trying. */
  trouble?: string;
  /** Why the client has stopped for good. */
  failure?: Error;
}

/**
 * One visitor to one room, for the page and the terminal alike. Actions go out one at a time, and each is
 * sent again until the server answers, which is safe because the server applies a repeat only once.
 */
export class RoomClient {
  readonly #connection: Connection;
  readonly #listeners = new Set<() => void>();
  #state: ClientState = { heardAt: 0, isConnected: false };
  readonly #inTurn = pLimit(1);
  #isAway = false;

  constructor(credentials: Credentials) {
    this.#connection = new Connection(credentials, {
      onSnapshot: (snapshot) => this.#hear(snapshot),
      onDown: (reason) => this.#update({ isConnected: false, trouble: reason?.message ?? LINE_DOWN }),
      onShutOut: (reason) => this.close(reason),
    });
  }

  readonly getState = (): ClientState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Waits for the room to be in some condition. Rejects if the client stops first. */
  async until(isMet: (room: Snapshot) => boolean = () => true): Promise<Snapshot> {
    for (;;) {
      const { room, failure } = this.#state;
      if (room && isMet(room)) return room;
      if (failure) throw failure;
      await this.#nextChange();
    }
  }

  sit(name?: string): Promise<void> {
    return this.#act(() => ({ type: 'sit', name }));
  }

  seatBot(bot: string): Promise<void> {
    return this.#act(({ seats }) => {
      const seat = seats.findIndex(({ name }) => name === null);
      if (seat < 0) throw new InputError('No seat is empty.');
      return { type: 'bot', bot, seat };
    });
  }

  /** Resolves once the move is on the server's disk. */
  move(move: Gesture): Promise<void> {
    return this.#act(({ round, step }) => ({ type: 'move', round, step, move }));
  }

  undo(): Promise<void> {
    return this.#act(({ round, step }) => ({ type: 'undo', round, step }));
  }

  resign(): Promise<void> {
    return this.#act(({ round }) => ({ type: 'resign', round }));
  }

  rematch(): Promise<void> {
    return this.#act(({ round }) => ({ type: 'rematch', round }));
  }

  /** Goes on listening, but no longer shows as connected. */
  stepAway(): Promise<void> {
    this.#isAway = true;
    return this.#act(() => ({ type: 'away' }));
  }

  close(failure = new Error('You have left the room.')): void {
    this.#connection.close();
    this.#update({ isConnected: false, trouble: undefined, failure: this.#state.failure ?? failure });
  }

  /** The action is made when its turn comes, from the room as the earlier ones left it. */
  #act(makeAction: (room: Snapshot) => Action): Promise<void> {
    return this.#inTurn(async () => this.#deliver(readMessage(actionSchema, makeAction(await this.until()))));
  }

  async #deliver(action: Action): Promise<void> {
    try {
      for (;;) {
        await this.until(() => this.#state.isConnected);
        const wait = await this.#attempt(action);
        if (wait === undefined) return;
        await this.#nextChange(wait);
      }
    } finally {
      if (this.#state.trouble && this.#state.isConnected) this.#update({ trouble: undefined });
    }
  }

  /** Returns how long to wait before the next attempt, if one is needed. */
  async #attempt(action: Action): Promise<number | undefined> {
    try {
      return (await this.#connection.send(action)) ? undefined : RESEND_MS.busy;
    } catch (error) {
      if (!(error instanceof Refusal && error.isPassing)) throw error;
      if (error.code === 'busy') return RESEND_MS.busy;
      this.#update({ trouble: error.message });
      return RESEND_MS.other;
    }
  }

  #hear(message: unknown): void {
    const { data: room } = snapshotSchema.safeParse(message);
    if (!room) {
      this.close(new Error('The server sent something that this version of Parlour cannot read.'));
      return;
    }
    const isBack = !this.#state.isConnected;
    this.#update({
      room,
      heardAt: performance.now(),
      isConnected: true,
      ...(isBack && { trouble: undefined }),
    });
    if (isBack && this.#isAway) this.stepAway().catch(() => {});
  }

  #nextChange(withinMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = withinMs === undefined ? undefined : setTimeout(finish, withinMs);
      const unsubscribe = this.subscribe(finish);
      function finish() {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      }
    });
  }

  #update(change: Partial<ClientState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of [...this.#listeners]) listener();
  }
}
