import { loadKernel } from '../../../platform/load.ts';
import { type Grid, MOVES, SIDE, sumTiles, widthOf } from '../rules/board.ts';
import { MAX_REACH, type Search } from './rounds.ts';
import { decodeHeader, decodeWeights, STAGE_SUM, STAGES } from './weights.ts';

interface Exports {
  memory: WebAssembly.Memory;
  weights: WebAssembly.Global;
  nodes: WebAssembly.Global;
  countWeights(tuples: number): number;
  createNetwork(tuples: number, step: number): void;
  startSearch(top: number, bottom: number): void;
  rateMove(move: number, reach: number, shortfall: number): number;
}

export interface Network {
  /** The board must be one that `fitsNetwork`. This ends the network's previous search. */
  startSearch(rows: Grid): Search;
}

/** Leaves room for a 4 at every move of the longest line, so that no search can make a 65536. */
const LARGEST_SUM = STAGES * STAGE_SUM - 4 * (MAX_REACH + 2);

export function fitsNetwork(rows: Grid): boolean {
  return rows.length === SIDE.usual && widthOf(rows) === SIDE.usual && sumTiles(rows) <= LARGEST_SUM;
}

export const stageOf = (rows: Grid): number => Math.floor(sumTiles(rows) / STAGE_SUM);

/** Stage n has a tile of 512 or more for each bit of n, once all that can merge has merged. */
export const countLargeTiles = (stage: number): number =>
  stage === 0 ? 0 : (stage % 2) + countLargeTiles(Math.floor(stage / 2));

const packRow = (row: readonly number[] = []) =>
  row.reduceRight((bits, tile) => (bits << 4) | (31 - Math.clz32(tile | 1)), 0);

/** From the contents of a weights file. */
export async function createNetwork(bytes: Uint8Array): Promise<Network> {
  const kernel = await loadKernel<Exports>(new URL('./kernel/expectimax.wasm', import.meta.url));
  const { tuples, step, pointsPerValue } = decodeHeader(bytes);
  kernel.createNetwork(tuples, step);
  decodeWeights(
    bytes,
    new Int16Array(kernel.memory.buffer, kernel.weights.value, kernel.countWeights(tuples)),
  );
  const rate: Search['rate'] = (move, reach, shortfall) =>
    kernel.rateMove(MOVES.indexOf(move), reach, shortfall);
  const countNodes = (): number => kernel.nodes.value;
  return {
    startSearch(rows) {
      const packPair = (top: number) => packRow(rows[top]) | (packRow(rows[top + 1]) << 16);
      kernel.startSearch(packPair(0), packPair(2));
      return { rate, countNodes, pointsPerValue: pointsPerValue[stageOf(rows)] ?? 0 };
    },
  };
}
