import type { LoadedDefinition } from '../../core/definition.ts';
import { messageOf } from '../../core/errors.ts';
import { createSeed } from '../../core/random.ts';
import { type Opening, Refusal } from '../../protocol/messages.ts';
import { findHostedGame } from '../games.ts';
import type { Limits } from '../limits.ts';
import { type Log, tagOf } from '../log.ts';
import type { Bus, Store } from '../store/store.ts';
import { noticeSchema } from './audience.ts';
import { Journal, noSuchRoom } from './journal.ts';
import { LiveRoom, type Services } from './live-room.ts';
import { Dealer } from './referee.ts';
import { RunnerPool } from './runner-pool.ts';

const DAY_MS = 86_400_000;
/** Each room is looked at once in `SLICES` ticks, so that the work comes evenly. */
const TICK_MS = 100;
const SLICES = 20;
const EXPIRY_INTERVAL_MS = 600_000;
/** Every process has closed an expired room well before any removes it. */
const REMOVAL_LAG_MS = 60_000;
/** A room stays in memory this long after its last visitor, so that a reload need not replay it. */
const LINGER_MS = 10_000;
const PROCESS_ID_LENGTH = 8;

interface RoomsSettings {
  store: Store;
  bus: Bus | undefined;
  games: LoadedDefinition[];
  limits: Limits;
  log: Log;
}

interface Held {
  loading: Promise<LiveRoom>;
  live?: LiveRoom;
  holders: number;
  releasedAt: number;
  slice: number;
}

/** The rooms that this process has in memory. The database has the truth, so any of them can be dropped. */
export class Rooms {
  readonly #settings: RoomsSettings;
  readonly #services: Services;
  readonly #held = new Map<string, Held>();
  readonly #timers: ReturnType<typeof setInterval>[];
  #ticks = 0;
  #loads = 0;
  #expiring: Promise<void>;
  #isClosed = false;

  constructor(settings: RoomsSettings) {
    const { bus, limits, log } = settings;
    const pool = new RunnerPool(limits.botThreads);
    const from = createSeed().slice(0, PROCESS_ID_LENGTH);
    this.#settings = settings;
    this.#services = {
      pool,
      dealer: new Dealer(pool),
      limits,
      log,
      announce: (notice) => bus?.send({ ...notice, from }),
    };
    bus?.listen((message) => {
      const { data: notice } = noticeSchema.safeParse(message);
      if (notice && notice.from !== from) this.#held.get(notice.room)?.live?.hear(notice);
    });
    this.#expiring = this.#expire();
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS),
      setInterval(() => {
        this.#expiring = this.#expiring.then(() => this.#expire());
      }, EXPIRY_INTERVAL_MS),
    ];
  }

  /** Returns the new room's id. */
  async open(opening: Opening): Promise<string> {
    const { store, games, log } = this.#settings;
    const opened = await this.#services.dealer.open(findHostedGame(games, opening.game), opening);
    const id = createSeed();
    await store.append(id, 0, { ...opened, at: Date.now() });
    log({ level: 'info', event: 'room-opened', room: tagOf(id), game: opened.game });
    return id;
  }

  /** The room as it is in the database now. It stays in memory until `released` settles. */
  async hold(id: string, released: Promise<unknown>): Promise<LiveRoom> {
    const wasHeld = this.#held.has(id);
    const held = this.#held.get(id) ?? this.#load(id);
    held.holders++;
    void released.then(() => {
      held.holders--;
      held.releasedAt = performance.now();
    });
    const live = await held.loading;
    if (wasHeld) await live.catchUp();
    if (this.#hasExpired(live.journal)) throw noSuchRoom();
    return live;
  }

  /** Waits for every write that is under way. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const timer of this.#timers) clearInterval(timer);
    const closing = [...this.#held.values()].map(
      ({ live, loading }) => live?.close() ?? loading.then((late) => late.close()),
    );
    this.#services.pool.close();
    await Promise.allSettled([...closing, this.#expiring]);
  }

  #load(id: string): Held {
    const { store, games } = this.#settings;
    if (this.#isClosed) throw new Refusal('unavailable', 'The server is restarting.');
    const loading = Journal.load(id, store, games).then((journal) => {
      held.live = new LiveRoom(journal, this.#services);
      return held.live;
    });
    const held: Held = { loading, holders: 0, releasedAt: 0, slice: this.#loads++ % SLICES };
    this.#held.set(id, held);
    loading.catch(() => this.#held.delete(id));
    return held;
  }

  #tick(): void {
    const slice = this.#ticks++ % SLICES;
    for (const [id, { live, holders, releasedAt, slice: own }] of this.#held) {
      if (own !== slice || !live) continue;
      if (this.#hasExpired(live.journal) || (holders === 0 && performance.now() - releasedAt > LINGER_MS)) {
        this.#held.delete(id);
        void live.close();
      } else if (holders > 0) {
        live.tick();
        if (this.#settings.bus) this.#lookForMissed(live).catch(() => {});
      }
    }
  }

  /** A process may die between its commit and its notice. This reads outside the room's queue, to delay no move. */
  async #lookForMissed(live: LiveRoom): Promise<void> {
    const { id, version } = live.journal;
    const events = await this.#settings.store.read(id, version);
    if (version + events.length > live.journal.version) await live.catchUp();
  }

  get #expiredBefore(): number {
    return Math.round(Date.now() - this.#settings.limits.expiryDays * DAY_MS);
  }

  #hasExpired(journal: Journal): boolean {
    return journal.touchedAt < this.#expiredBefore;
  }

  async #expire(): Promise<void> {
    const { store, log } = this.#settings;
    try {
      while (!this.#isClosed) {
        const rooms = await store.removeIdleSince(this.#expiredBefore - REMOVAL_LAG_MS);
        if (rooms === 0) return;
        log({ level: 'info', event: 'rooms-expired', rooms });
      }
    } catch (error) {
      log({ level: 'warn', event: 'expiry-failed', cause: messageOf(error) });
    }
  }
}
