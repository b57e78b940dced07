import { serveThread } from '../../../platform/thread.ts';
import { TreeBuilder, type TreeOrder } from './branches.ts';
import { type ClimbOrder, climbAlone } from './climb.ts';
import { getKernel } from './load-kernel.ts';

const api = {
  async build(order: TreeOrder, jobState: Int32Array) {
    return new TreeBuilder(await getKernel(), order, jobState).build(order.first).branches;
  },
  climb: async (order: ClimbOrder) => climbAlone(await getKernel(), order),
};

export type HelperApi = typeof api;

serveThread(api);
