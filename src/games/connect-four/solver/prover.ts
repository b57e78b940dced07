// One face for the two kernels, which both answer: does the mover score at least this target?
import { loadKernel, once } from '../../../platform/load.ts';
import { isStandard, type Options, type Position } from '../rules/board.ts';
import { type Bitboard, toBitboard } from './bitboard.ts';
import { createMemory, DEFAULT_TABLE_MB, Kernel } from './load-kernel.ts';
import { ThreadPool } from './threads.ts';

const MAX_CELLS = 64;

export interface PositionKernel {
  /** As `Kernel.probe`. */
  probe(position: Position, target: number, maxNodes: number): number | undefined;
  /** A running count. */
  readonly nodes: number;
  close?(): void;
}

/** What kernel/c4-other-sizes.kernel.ts exports. */
interface OtherSizesExports {
  TABLE: WebAssembly.Global;
  nodes: WebAssembly.Global;
  stopped: WebAssembly.Global;
  setShape(rows: number, columns: number, connect: number): void;
  setTableBytes(bytes: number): void;
  probe(mine: bigint, theirs: bigint, empty: bigint, target: number, maxNodes: number): number;
}

// Both tables last as long as the thread does, so the moves of one game profit from each other.
export const getKernel = once(() => Kernel.open(createMemory(DEFAULT_TABLE_MB)));
export const getThreadPool = once(
  async () => new ThreadPool(await Kernel.open(createMemory(DEFAULT_TABLE_MB, true))),
);

const loadOtherSizes = once(async () => {
  const memory = createMemory(DEFAULT_TABLE_MB);
  const url = new URL('./kernel/c4-other-sizes.wasm', import.meta.url);
  const kernel = await loadKernel<OtherSizesExports>(url, { env: { memory } });
  const table = new Uint8Array(memory.buffer, kernel.TABLE.value);
  kernel.setTableBytes(table.length);
  return { kernel, table, owner: undefined as PositionKernel | undefined };
});

async function openStandard(threads: number): Promise<PositionKernel> {
  const run = threads > 1 ? (await getThreadPool()).startRun(threads) : undefined;
  const searcher = run ?? (await getKernel());
  // A score takes several probes of one position.
  let last: { position: Position; bits: Bitboard } | undefined;
  return {
    probe(position, target, maxNodes) {
      if (last?.position !== position) last = { position, bits: toBitboard(position) };
      return searcher.probe(last.bits, target, maxNodes);
    },
    get nodes() {
      return searcher.nodes;
    },
    close: () => run?.end(),
  };
}

async function openOtherSize({ rows, columns, connect }: Options): Promise<PositionKernel> {
  const shared = await loadOtherSizes();
  const { kernel, table } = shared;
  const own: PositionKernel = {
    probe(position, target, maxNodes) {
      // Entries do not say which board they are for, and an empty table makes a budget of nodes repeatable.
      if (shared.owner !== own) {
        if (shared.owner) table.fill(0);
        kernel.setShape(rows, columns, connect);
        shared.owner = own;
      }
      const { mine, theirs, empty } = toBitboard(position, rows);
      const answer = kernel.probe(mine, theirs, empty, target, maxNodes);
      return kernel.stopped.value ? undefined : answer;
    },
    get nodes() {
      return Number(kernel.nodes.value);
    },
  };
  return own;
}

/** Undefined for a board that does not fit in 64 bits. */
export async function openKernel(size: Options, threads: number): Promise<PositionKernel | undefined> {
  if (isStandard(size)) return openStandard(threads);
  return size.rows * size.columns <= MAX_CELLS ? openOtherSize(size) : undefined;
}
