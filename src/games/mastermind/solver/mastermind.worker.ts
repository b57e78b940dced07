import { serveThread } from '../../../platform/thread.ts';
import { Grower, type TreeOrder } from './branches.ts';
import { type ClimbOrder, climbAlone } from './climb.ts';
import { getKernel } from './load-kernel.ts';

const api = {
  async grow(order: TreeOrder, ledger: Int32Array) {
    return new Grower(await getKernel(), order, ledger).grow(order.first).branches;
  },
  climb: async (order: ClimbOrder) => climbAlone(await getKernel(), order),
};

export type HelperApi = typeof api;

serveThread(api);
