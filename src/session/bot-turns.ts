// The one loop that runs bots' turns, for the page, the terminal, rooms and the arena.

/** Each speed at which bots can be watched, as a share of the game's own pace. */
export const SPEEDS = { slow: 2.5, steady: 1, fast: 0.35, 'flat out': 0 };

/** A move that a bot is due to make. */
export interface DueMove {
  /** The least time that it takes, so that a person can follow it. */
  paceMs?: number;
  choose(): string | Promise<string>;
  /** Does nothing if the game has moved on meanwhile. */
  play(move: string): void | Promise<void>;
  /** Deals with a bot that failed or played an illegal move. Unless it throws, the loop goes on. */
  fail(error: unknown): void | Promise<void>;
}

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
}

/** Resolves once no move is due, or on an abort. */
export async function runBotTurns(findDue: () => DueMove | undefined, signal?: AbortSignal) {
  while (!signal?.aborted) {
    const due = findDue();
    if (!due) return;
    try {
      const paced = due.paceMs ? pause(due.paceMs, signal) : undefined;
      const move = await due.choose();
      await paced;
      if (!signal?.aborted) await due.play(move);
    } catch (error) {
      if (!signal?.aborted) await due.fail(error);
    }
  }
}
