import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Dialect, Kysely, sql } from 'kysely';
import { InputError, messageOf } from '../../core/errors.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { Log } from '../log.ts';
import type { RoomEvent } from '../rooms/events.ts';
import { migrate, type Tables } from './migrations.ts';

/** Carries short notices between the processes that share a database. Any of them may be lost. */
export interface Bus {
  send(notice: unknown): void;
  /** A process also hears its own. */
  listen(listener: (notice: unknown) => void): void;
  close(): Promise<void>;
}

/** All that differs between the two databases. */
export interface Backend {
  /** For messages. It holds no password. */
  description: string;
  dialect: Dialect;
  /** Only a database that is shared has one. */
  openBus?(): Bus;
}

/** Trips start at least this far apart. On a fast disk each would otherwise carry a single move, and cost more than it. */
const SPACING_MS = 10;
/** Keeps a statement's parameters well inside what both databases allow. */
const BATCH_LIMIT = 256;

interface Waiting<Item, Answer> {
  item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * Handles many callers' items in one trip. A lone item leaves at once, and whatever arrives during one trip
 * goes on the next, so batches grow just as the disk falls behind.
 */
export class Batcher<Item, Answer> {
  readonly #handle: (items: Item[]) => Promise<Answer[]>;
  #waiting: Waiting<Item, Answer>[] = [];
  #leftAt = Number.NEGATIVE_INFINITY;
  #running: Promise<void> | undefined;

  /** `handle` gives an answer for each item, in order. */
  constructor(handle: (items: Item[]) => Promise<Answer[]>) {
    this.#handle = handle;
  }

  add(item: Item): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      this.#running ??= this.#run();
    });
  }

  async drain(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    // Lets the rest of this turn of the event loop join the first batch.
    await nextTurn();
    while (this.#waiting.length > 0) {
      const waitMs = this.#leftAt + SPACING_MS - performance.now();
      if (waitMs > 0 && this.#waiting.length < BATCH_LIMIT) await sleep(waitMs);
      this.#leftAt = performance.now();
      const batch = this.#waiting.splice(0, BATCH_LIMIT);
      try {
        const answers = await this.#handle(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(answers[index] as Answer);
      } catch (error) {
        // Those behind would only wait out the same failure.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
    }
    this.#running = undefined;
  }
}

type Row = Tables['events'];
type Place = Pick<Row, 'room' | 'seq'>;

/** Few enough that removing them does not hold up the moves behind. */
const ROOMS_PER_REMOVAL = 20;

const keyOf = ({ room, seq }: Place) => `${room}/${seq}`;

/** The rooms' histories, in either database. Writes share commits, and reads share trips. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #log: Log;
  readonly #writes = new Batcher((rows: Row[]) => this.#guard('write', this.#insert(rows)));
  readonly #reads = new Batcher((places: Place[]) => this.#guard('read', this.#select(places)));
  /** What failed when it was last tried. A full disk, say, stops only writes. */
  readonly #failing = new Set<'read' | 'write'>();

  private constructor(db: Kysely<Tables>, log: Log) {
    this.#db = db;
    this.#log = log;
  }

  static async open({ dialect, description }: Backend, log: Log): Promise<Store> {
    const db = new Kysely<Tables>({ dialect });
    try {
      await migrate(db);
      return new Store(db, log);
    } catch (error) {
      await db.destroy();
      throw new InputError(`The database ${description} cannot be opened. ${causeOf(error)}`);
    }
  }

  /** Resolves once the event is on disk, or with false if another already has its place. */
  append(room: string, seq: number, { at, ...body }: RoomEvent): Promise<boolean> {
    return this.#writes.add({ room, seq, at, body: JSON.stringify(body) });
  }

  /** A room's events from this place on. */
  read(room: string, seq: number): Promise<RoomEvent[]> {
    return this.#reads.add({ room, seq });
  }

  async isAnswering(): Promise<boolean> {
    return this.read('', 0).then(
      () => true,
      () => false,
    );
  }

  /** Removes some of the rooms in which nothing has happened since a time, and says how many. */
  async removeIdleSince(time: number): Promise<number> {
    const idle = this.#db
      .selectFrom('events as old')
      .select('old.room')
      .distinct()
      .where('old.at', '<', time)
      .where(({ selectFrom }) => {
        const newest = selectFrom('events').select('at').whereRef('room', '=', 'old.room');
        return sql`${newest.orderBy('seq', 'desc').limit(1)} < ${time}`;
      })
      .limit(ROOMS_PER_REMOVAL);
    const removed = await this.#db.deleteFrom('events').where('room', 'in', idle).returning('room').execute();
    return new Set(removed.map(({ room }) => room)).size;
  }

  async close(): Promise<void> {
    await Promise.all([this.#writes.drain(), this.#reads.drain()]);
    await this.#db.destroy();
  }

  async #insert(rows: Row[]): Promise<boolean[]> {
    const inserted = await this.#db
      .insertInto('events')
      // Two processes that take their locks in the same order cannot deadlock.
      .values(rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)))
      .onConflict((conflict) => conflict.doNothing())
      .returning(['room', 'seq'])
      .execute();
    const keys = new Set(inserted.map(keyOf));
    // Of two rows with one key, the first went in.
    return rows.map((row) => keys.delete(keyOf(row)));
  }

  async #select(places: Place[]): Promise<RoomEvent[][]> {
    const wanted = places.map(
      ({ room, seq }, index) => sql`(${sql.lit(index)}, ${room}, cast(${seq} as integer))`,
    );
    const { rows } = await sql<Pick<Row, 'at' | 'body'> & { asker: number }>`
      with wanted (asker, room, seq) as (values ${sql.join(wanted)})
      select asker, at, body from wanted cross join events
      where events.room = wanted.room and events.seq >= wanted.seq
      order by asker, events.seq`.execute(this.#db);
    const answers = places.map((): RoomEvent[] => []);
    for (const { asker, at, body } of rows) answers[asker]?.push({ ...JSON.parse(body), at: Number(at) });
    return answers;
  }

  /** Logs an outage once, and tells players no more than that there is one. */
  async #guard<Answer>(kind: 'read' | 'write', query: Promise<Answer>): Promise<Answer> {
    try {
      const answer = await query;
      if (this.#failing.delete(kind)) this.#log({ level: 'info', event: 'database-back', kind });
      return answer;
    } catch (error) {
      if (!this.#failing.has(kind)) {
        this.#log({ level: 'error', event: 'database-away', kind, cause: causeOf(error) });
      }
      this.#failing.add(kind);
      throw new Refusal('unavailable', 'The server cannot reach its database just now. Nothing is lost.');
    }
  }
}

/** A connection that fails at several addresses has no message of its own. */
const causeOf = (error: unknown) => messageOf(error instanceof AggregateError ? error.errors[0] : error);
