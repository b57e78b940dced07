import type { Bitboard } from '../../src/games/connect-four/solver/bitboard.ts';
import { Engine } from '../../src/games/connect-four/solver/load-kernel.ts';
import { serveThread } from '../../src/platform/thread.ts';

let engine: Engine;

const bookWorker = {
  async open(memory: WebAssembly.Memory, thread: number) {
    engine = await Engine.open(memory, thread);
  },
  solve(positions: Bitboard[]) {
    const firstNode = engine.nodes;
    return { scores: positions.map((bits) => engine.solve(bits)), nodes: engine.nodes - firstNode };
  },
};

export type BookWorker = typeof bookWorker;
serveThread(bookWorker);
