// The kernel as the rest of the solver sees it: cards and moves go in and come out in the game's notation.
import { loadData, loadKernel, once } from '../../../platform/load.ts';
import { isHome, type Move, type Tableau, type Target } from '../rules/board.ts';
import { type Card, DECK, rankOf, suitOf } from '../rules/card.ts';

/** What kernel/freecell.kernel.ts exports. */
export interface Exports {
  memory: { buffer: ArrayBuffer };
  WEIGHTS: WebAssembly.Global;
  setMemory(bytes: number): void;
  clearBoard(cells: number): void;
  putInColumn(card: number, column: number): void;
  putInCell(card: number): void;
  putHome(card: number): void;
  dealBoard(deal: number, cells: number): void;
  beginSearch(seed: number, whimWeight: number, patience: number): void;
  search(steps: number): number;
  chooseFrontier(): number;
  beginBeam(width: number, most: number): void;
  advanceBeam(): number;
  writeLine(): void;
  countSteps(): number;
  countPositions(): number;
}

/** As in kernel/nodes.ts. */
export const Status = { searching: 0, solved: 1, exhausted: 2, outOfMemory: 3, gaveUp: 4 } as const;

export const DEFAULT_MEMORY_MB = 256;
export const MIN_MEMORY_MB = 1;
/** A kernel's addresses must stay below 2^31. */
export const MAX_MEMORY_MB = 2000;

/** The patience of a search that passes over no move and never gives up. */
export const COMPLETE = 0;

/** A position to search from: any tableau, or a numbered deal, which the kernel lays out faster. */
export type Start = Tableau | { deal: number; cells: number };

/** The evaluation has one set of weights for each search. */
export type Weights = Record<'fast' | 'short', Int16Array>;

// Cards and targets are numbered as in kernel/cards.ts.
const LANES = 'CDSH';
const LANE = 16;
const numberOf = (card: Card) => LANES.indexOf(suitOf(card)) * LANE + rankOf(card);
const TARGETS = new Map<number, Target>([
  [0, 'F'],
  [LANE, '0'],
  [2 * LANE, 'S'],
  ...DECK.map((card) => [numberOf(card), card] as const),
]);

export class Kernel {
  readonly exports: Exports;
  readonly #weights: Weights;
  readonly #written: Move[];
  #inUse: keyof Weights | undefined;

  constructor(exports: Exports, weights: Weights, written: Move[]) {
    this.exports = exports;
    this.#weights = weights;
    this.#written = written;
  }

  /** Sets where searches start, and how much memory they may use. */
  setStart(start: Start, memoryMb = DEFAULT_MEMORY_MB): void {
    const { exports } = this;
    exports.setMemory(memoryMb * 2 ** 20);
    if (!('columns' in start)) {
      exports.dealBoard(start.deal, start.cells);
      return;
    }
    exports.clearBoard(start.cells.length);
    for (const card of DECK) if (isHome(start, card)) exports.putHome(numberOf(card));
    for (const card of start.cells) if (card) exports.putInCell(numberOf(card));
    for (const [index, column] of start.columns.entries()) {
      for (const card of column) exports.putInColumn(numberOf(card), index);
    }
  }

  useWeights(name: keyof Weights): void {
    if (name === this.#inUse) return;
    new Int16Array(this.exports.memory.buffer, this.exports.WEIGHTS.value).set(this.#weights[name]);
    this.#inUse = name;
  }

  /** The single moves to where the last search ended. */
  readLine(): Move[] {
    this.exports.writeLine();
    return this.#written.splice(0);
  }
}

/** A thread has one kernel. Searches are synchronous, so two never overlap on it. */
export const getKernel = once(async () => {
  const written: Move[] = [];
  const addMove = (card: number, target: number) =>
    written.push(`${TARGETS.get(card)} ${TARGETS.get(target)}` as Move);
  const [exports, data] = await Promise.all([
    loadKernel<Exports>(new URL('./kernel/freecell.wasm', import.meta.url), { line: { addMove } }),
    loadData(new URL('./data/freecell-weights.bin', import.meta.url)),
  ]);
  const all = new Int16Array(Uint8Array.from(data).buffer);
  const half = all.length / 2;
  return new Kernel(exports, { fast: all.subarray(0, half), short: all.subarray(half) }, written);
});
