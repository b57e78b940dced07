/** Lets the host report progress and read its clock. It ends a search by throwing. */
declare function tick(done: f64): void;

/** One unit of work is about the cost of scoring one code. */
const WORK_PER_TICK = 1 << 20;

let untilTick = WORK_PER_TICK;
let shareDone: f64 = 0;

export function resetWork(): void {
  untilTick = WORK_PER_TICK;
  shareDone = 0;
}

export function setDone(share: f64): void {
  shareDone = share;
}

export function spend(work: i32): void {
  untilTick -= work;
  if (untilTick > 0) return;
  untilTick += WORK_PER_TICK;
  tick(shareDone);
}
