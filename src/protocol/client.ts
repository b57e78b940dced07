import pLimit from 'p-limit';
import { io, type Socket } from 'socket.io-client';
import { InputError } from '../core/errors.ts';
import type { Link } from './link.ts';
import {
  type Action,
  actionSchema,
  type Gesture,
  PROTOCOL,
  Refusal,
  readMessage,
  refusalSchema,
  replySchema,
  type Snapshot,
  snapshotSchema,
} from './messages.ts';

const RESEND_MS = { busy: 100, other: 1000 };
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
/** Longer than the server waits for its database, so silence means a dead line. */
const ANSWER_WITHIN_MS = 15_000;
const LINE_DOWN = 'The connection is down. Reconnecting…';

export interface Credentials extends Link {
  /** Left out, the client can only watch. */
  token?: string;
  /** For a proxy that asks for some. A browser cannot send them. */
  headers?: Record<string, string>;
}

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

function toRefusal(value: unknown): Refusal | undefined {
  const { data } = refusalSchema.safeParse(value);
  return data && new Refusal(data.code, data.message);
}

/**
 * One visitor to one room, for the page and the terminal alike. Actions go out one at a time, and each is
 * sent again until the server answers, which is safe because the server applies a repeat only once.
 */
export class RoomClient {
  readonly #socket: Socket;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  readonly #listeners = new Set<() => void>();
  #state: ClientState = { heardAt: 0, isConnected: false };
  readonly #inTurn = pLimit(1);
  #isAway = false;

  constructor({ server, room, token, headers }: Credentials) {
    const { origin, pathname } = new URL(server);
    this.#socket = io(origin, {
      path: `${pathname}socket.io`,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL, room, token },
      extraHeaders: headers,
      forceNew: true,
      // The library does not come back from a refusal or a dismissal, so every case is handled here.
      reconnection: false,
      timeout: ANSWER_WITHIN_MS,
    });
    this.#socket
      .on('room', (snapshot: unknown) => this.#hear(snapshot))
      .on('disconnect', () => this.#comeBack())
      .on('connect_error', (error) => this.#comeBack(toRefusal(Reflect.get(error, 'data'))));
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

  /** Puts the same bot in this many of the empty seats, or in all of them. */
  async seatBots(bot: string, count = Number.POSITIVE_INFINITY): Promise<void> {
    const { seats } = await this.until();
    const empty = seats.flatMap(({ name }, seat) => (name === null ? [seat] : []));
    for (const seat of empty.slice(0, count)) await this.#act(() => ({ type: 'bot', bot, seat }));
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
    this.#update({ isConnected: false, trouble: undefined, failure: this.#state.failure ?? failure });
    clearTimeout(this.#retry);
    this.#socket.disconnect();
  }

  /** However the line was lost, unless the server will never let this client in. */
  #comeBack(reason?: Refusal): void {
    if (this.#state.failure) return;
    if (reason && !reason.isPassing) return void this.close(reason);
    clearTimeout(this.#retry);
    this.#socket.disconnect();
    // The jitter keeps the clients of a restarted server from all arriving at once.
    this.#retry = setTimeout(() => this.#socket.connect(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 1.5, SLOWEST_RETRY_MS);
    this.#update({ isConnected: false, trouble: reason?.message ?? LINE_DOWN });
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
    if (!this.#socket.connected) return RESEND_MS.busy;
    const { engine } = this.#socket.io;
    const answering = this.#socket.timeout(ANSWER_WITHIN_MS).emitWithAck('act', action);
    const reply: unknown = await answering.catch(() => void engine.close());
    if (replySchema.safeParse(reply).data?.ok) return undefined;
    const refusal = toRefusal(reply);
    if (!refusal || refusal.code === 'busy') return RESEND_MS.busy;
    if (!refusal.isPassing) throw refusal;
    this.#update({ trouble: refusal.message });
    return RESEND_MS.other;
  }

  #hear(message: unknown): void {
    const { data: room } = snapshotSchema.safeParse(message);
    if (!room) {
      this.close(new Error('The server sent something that this version of Parlour cannot read.'));
      return;
    }
    this.#retryMs = FIRST_RETRY_MS;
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
