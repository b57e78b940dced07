// Picks the search that suits a board, and loads its weights when they are first needed.
import { type Budget, startClock } from '../../../core/budget.ts';
import { loadData, once } from '../../../platform/load.ts';
import type { Grid } from '../rules/board.ts';
import { startGeneralSearch } from './general-search.ts';
import { createNetwork, fitsNetwork, type Network } from './load-kernel.ts';
import { type Effort, type Rating, rateMoves } from './rounds.ts';

export const NETWORK_SIZES = ['small', 'large'] as const;
export type NetworkSize = (typeof NETWORK_SIZES)[number];
/** Which network valued the boards, or `general` for the search that needs none. */
export type Method = NetworkSize | 'general';

export interface Evaluation {
  ratings: Rating[];
  method: Method;
  nodes: number;
  pointsPerValue: number;
}

/** A node of the general search takes about this many times as long on a 4×4 board, and longer on a larger. */
const GENERAL_NODE_COST = 10;
const USUAL_CELLS = 16;
const RETRY_MS = 60_000;

/** The clock starts once the weights are there, so that loading never costs a search its depth. */
export type Allowance = Omit<Effort, 'isLate'> & Pick<Budget, 'timeMs' | 'signal'>;

type Source = () => Promise<Uint8Array>;

export class Evaluator {
  readonly #loadSmall: () => Promise<Network>;
  readonly #loadLarge: () => Promise<Network>;
  #large: Network | undefined;
  #retryAt = 0;

  constructor(sources: Record<NetworkSize, Source>) {
    this.#loadSmall = once(async () => createNetwork(await sources.small()));
    this.#loadLarge = once(async () => createNetwork(await sources.large()));
  }

  /** With `soonest`, the small network answers until the large one has loaded in the background. */
  async rate(rows: Grid, size: NetworkSize | 'soonest', effort: Allowance): Promise<Evaluation> {
    if (!fitsNetwork(rows)) {
      const cost = (GENERAL_NODE_COST * rows.flat().length) / USUAL_CELLS;
      return evaluate(rows, { startSearch: startGeneralSearch }, 'general', {
        ...effort,
        nodes: effort.nodes / cost,
      });
    }
    if (size === 'large') await this.#fetchLarge();
    if (size !== 'small' && this.#large) return evaluate(rows, this.#large, 'large', effort);
    const small = await this.#loadSmall();
    // A timer lets this answer leave before the thread is busy unpacking.
    if (size === 'soonest') setTimeout(() => this.#fetchLarge());
    return evaluate(rows, small, 'small', effort);
  }

  /** Offline the large weights may be out of reach. That is no error, since the small ones still play well. */
  async #fetchLarge(): Promise<void> {
    if (performance.now() < this.#retryAt) return;
    try {
      this.#large = await this.#loadLarge();
    } catch {
      this.#retryAt = performance.now() + RETRY_MS;
    }
  }
}

function evaluate(rows: Grid, network: Network, method: Method, effort: Allowance): Evaluation {
  const search = network.startSearch(rows);
  const ratings = rateMoves(rows, search, { ...effort, isLate: startClock(effort) });
  return { ratings, method, nodes: search.countNodes(), pointsPerValue: search.pointsPerValue };
}

export const evaluator = new Evaluator({
  small: () => loadData(new URL('./data/weights-small.bin', import.meta.url)),
  large: () => loadData(new URL('./data/weights-large.bin', import.meta.url)),
});
