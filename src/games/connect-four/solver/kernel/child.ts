import { BUSY_MARKS, BUSY_MARKS_BYTES } from './memory';
import { BUCKET_BYTES, Key } from './table';

export const CHILD_BYTES: usize = 64;
/** The rating of a child that needs no more searching. */
export const SETTLED = i32.MIN_VALUE;
/** The rating of one that another thread is searching, and so is left for last. */
export const DEFERRED = SETTLED + 1;

/** A move and the position after it, seen from the side that makes it. It lives in a frame of the search. */
@unmanaged
export class Child extends Key {
  rating: i32;
  move: u64;
  mine: u64;
  theirs: u64;
  /** The opponent's safe moves. */
  replies: u64;
  threats: u64;

  @inline static at(address: usize): Child {
    return changetype<Child>(address);
  }

  @inline static pickBest(first: usize, end: usize): Child {
    let best = first;
    for (let at = first + CHILD_BYTES; at < end; at += CHILD_BYTES) {
      best = select<usize>(at, best, Child.at(at).rating > Child.at(best).rating);
    }
    return Child.at(best);
  }

  // Marks only steer threads apart, so one that is lost or stale does no harm.

  @inline get isBusy(): bool {
    return load<usize>(this.mark) === this.bucket;
  }

  @inline setBusy(isBusy: bool): void {
    store<usize>(this.mark, isBusy ? this.bucket : 0);
  }

  @inline private get mark(): usize {
    return BUSY_MARKS + (((this.bucket / BUCKET_BYTES) * sizeof<usize>()) & (BUSY_MARKS_BYTES - 1));
  }
}
