import type { Bitboard } from '../../src/games/connect-four/solver/bitboard.ts';
import { Kernel } from '../../src/games/connect-four/solver/load-kernel.ts';
import { serveThread } from '../../src/platform/thread.ts';

let kernel: Kernel;

const bookWorker = {
  async open(memory: WebAssembly.Memory, thread: number) {
    kernel = await Kernel.open(memory, thread);
  },
  solve(positions: Bitboard[]) {
    const firstNode = kernel.nodes;
    return { scores: positions.map((bits) => kernel.solve(bits)), nodes: kernel.nodes - firstNode };
  },
};

export type BookWorker = typeof bookWorker;
serveThread(bookWorker);
