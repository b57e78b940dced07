import * as z from 'zod/mini';
import type { Snapshot } from '../../protocol/messages.ts';
import type { Room } from './room.ts';
import { type Attendance, takeSnapshot } from './snapshot.ts';

/** One connection to a room. */
export interface Visitor {
  tokenHash?: string;
  isAway?: boolean;
  /** One who is being sent too much misses some snapshots, and gets a later one. */
  hasCredit(): boolean;
  show(snapshot: Snapshot): void;
  dismiss(): void;
}

/** A room's visitors on this process, and what each has been shown. */
export class Audience {
  /** Each with a mark of its latest snapshot. */
  readonly #shown = new Map<Visitor, string | undefined>();

  add(visitor: Visitor): void {
    this.#shown.set(visitor, undefined);
  }

  remove(visitor: Visitor): void {
    this.#shown.delete(visitor);
  }

  dismiss(): void {
    for (const visitor of this.#shown.keys()) visitor.dismiss();
  }

  hasPlayer(room: Room): boolean {
    return [...this.#shown.keys()].some(({ tokenHash }) => room.seatOf(tokenHash) !== null);
  }

  countHeads(room: Room): Headcount {
    const present = [...this.#shown.keys()].filter(({ isAway }) => !isAway);
    const seats = present.map(({ tokenHash }) => room.seatOf(tokenHash)).filter((seat) => seat !== null);
    return { seats: [...new Set(seats)], watchers: present.length - seats.length };
  }

  /** Says whether everybody is now up to date. A newcomer, and the one who acted, always are. */
  show(room: Room, version: number, attendance: Attendance, actor?: Visitor): boolean {
    const mark = `${version} ${attendance.seats} ${attendance.watchers}`;
    const snapshots = new Map<number | null, Snapshot>();
    let hasReachedAll = true;
    for (const [visitor, shown] of this.#shown) {
      if (shown === mark) continue;
      if (shown !== undefined && visitor !== actor && !visitor.hasCredit()) {
        hasReachedAll = false;
        continue;
      }
      const seat = room.seatOf(visitor.tokenHash);
      const snapshot = snapshots.get(seat) ?? takeSnapshot(room, version, seat, attendance);
      snapshots.set(seat, snapshot);
      this.#shown.set(visitor, mark);
      visitor.show(snapshot);
    }
    return hasReachedAll;
  }
}

/** What one process tells the others about a room that it holds. */
export const noticeSchema = z.object({
  from: z.string(),
  room: z.string(),
  version: z.int(),
  /** The seats that are connected to it. */
  seats: z.array(z.int()),
  watchers: z.int(),
});

export type Notice = z.infer<typeof noticeSchema>;
type Headcount = Pick<Notice, 'seats' | 'watchers'>;

/** Processes repeat their notices. One that is silent for this long is taken to have died. */
const SILENCE_MS = 7000;

/** Who is connected to a room through other processes. */
export class Presence {
  readonly #others = new Map<string, Notice & { heardAt: number }>();

  /** Says whether the sender is new to this room. */
  hear(notice: Notice): boolean {
    const isNew = !this.#others.has(notice.from);
    if (notice.seats.length + notice.watchers === 0) {
      this.#others.delete(notice.from);
      return false;
    }
    this.#others.set(notice.from, { ...notice, heardAt: performance.now() });
    return isNew;
  }

  /** Says whether any process has gone silent. */
  forgetSilent(): boolean {
    const known = this.#others.size;
    for (const { from, heardAt } of this.#others.values()) {
      if (performance.now() - heardAt > SILENCE_MS) this.#others.delete(from);
    }
    return this.#others.size < known;
  }

  count(here: Headcount, seats: number): Attendance {
    const all = [here, ...this.#others.values()];
    const attendance = { seats: Array<boolean>(seats).fill(false), watchers: 0 };
    for (const some of all) {
      for (const seat of some.seats) if (seat < seats) attendance.seats[seat] = true;
      attendance.watchers += some.watchers;
    }
    return attendance;
  }
}
