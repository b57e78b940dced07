// One face for the two kernels, which both answer: does the mover score at least this target?
import { loadKernel, once } from '../../../platform/load.ts';
import { isStandard, type Options, type Position } from '../rules/board.ts';
import { type Bitboard, toBitboard } from './bitboard.ts';
import { createMemory, DEFAULT_TABLE_MB, Engine } from './load-kernel.ts';
import { Team } from './threads.ts';

const MAX_CELLS = 64;

export interface Prover {
  /** As `Engine.probe`. */
  probe(position: Position, target: number, maxNodes: number): number | undefined;
  /** A running count. */
  readonly nodes: number;
  close?(): void;
}

/** What kernel/c4-other-sizes.kernel.ts exports. */
interface OtherSizesKernel {
  TABLE: WebAssembly.Global;
  nodes: WebAssembly.Global;
  stopped: WebAssembly.Global;
  setShape(rows: number, columns: number, connect: number): void;
  setTableBytes(bytes: number): void;
  probe(mine: bigint, theirs: bigint, empty: bigint, target: number, maxNodes: number): number;
}

// Both tables last as long as the thread does, so the moves of one game profit from each other.
export const loadEngine = once(() => Engine.open(createMemory(DEFAULT_TABLE_MB)));
export const loadTeam = once(async () => new Team(await Engine.open(createMemory(DEFAULT_TABLE_MB, true))));

const loadOtherSizes = once(async () => {
  const memory = createMemory(DEFAULT_TABLE_MB);
  const url = new URL('./kernel/c4-other-sizes.wasm', import.meta.url);
  const kernel = await loadKernel<OtherSizesKernel>(url, { env: { memory } });
  const table = new Uint8Array(memory.buffer, kernel.TABLE.value);
  kernel.setTableBytes(table.length);
  return { kernel, table, owner: undefined as Prover | undefined };
});

async function openStandard(threads: number): Promise<Prover> {
  const shift = threads > 1 ? (await loadTeam()).startShift(threads) : undefined;
  const searcher = shift ?? (await loadEngine());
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
    close: () => shift?.end(),
  };
}

async function openOtherSize({ rows, columns, connect }: Options): Promise<Prover> {
  const shared = await loadOtherSizes();
  const { kernel, table } = shared;
  const prover: Prover = {
    probe(position, target, maxNodes) {
      // Entries do not say which board they are for, and an empty table makes a budget of nodes repeatable.
      if (shared.owner !== prover) {
        if (shared.owner) table.fill(0);
        kernel.setShape(rows, columns, connect);
        shared.owner = prover;
      }
      const { mine, theirs, empty } = toBitboard(position, rows);
      const answer = kernel.probe(mine, theirs, empty, target, maxNodes);
      return kernel.stopped.value ? undefined : answer;
    },
    get nodes() {
      return Number(kernel.nodes.value);
    },
  };
  return prover;
}

/** Undefined for a board that does not fit in 64 bits. */
export async function openProver(size: Options, threads: number): Promise<Prover | undefined> {
  if (isStandard(size)) return openStandard(threads);
  return size.rows * size.columns <= MAX_CELLS ? openOtherSize(size) : undefined;
}
