import { serveThread } from '../../../platform/thread.ts';
import { Kernel } from './load-kernel.ts';
import { JobSlot } from './noticeboard.ts';

let opening: Promise<Kernel> | undefined;

const helper = {
  /** Works on whatever the leading thread posts, until the run is over. */
  async work(memory: WebAssembly.Memory, thread: number, run: number): Promise<void> {
    opening ??= Kernel.open(memory, thread);
    const kernel = await opening;
    const slot = new JobSlot(kernel);
    for (let posted = slot.take(run); posted; posted = slot.take(run)) {
      const firstNode = kernel.nodes;
      kernel.exports.setJob(posted.job);
      kernel.probe(posted.bits, posted.target, Number.MAX_SAFE_INTEGER);
      slot.addNodes(kernel.nodes - firstNode);
      slot.finish(posted.job);
    }
  },
};

export type HelperApi = typeof helper;
serveThread(helper);
