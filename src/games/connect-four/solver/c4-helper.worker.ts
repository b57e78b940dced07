import { serveThread } from '../../../platform/thread.ts';
import { Engine } from './load-kernel.ts';
import { Noticeboard } from './noticeboard.ts';

let opening: Promise<Engine> | undefined;

const assistant = {
  /** Works on whatever the leading thread posts, until the shift is over. */
  async work(memory: WebAssembly.Memory, thread: number, shift: number): Promise<void> {
    opening ??= Engine.open(memory, thread);
    const engine = await opening;
    const noticeboard = new Noticeboard(engine);
    for (let notice = noticeboard.take(shift); notice; notice = noticeboard.take(shift)) {
      const firstNode = engine.nodes;
      engine.kernel.setJob(notice.job);
      engine.probe(notice.bits, notice.target, Number.MAX_SAFE_INTEGER);
      noticeboard.addNodes(engine.nodes - firstNode);
      noticeboard.finish(notice.job);
    }
  },
};

export type Assistant = typeof assistant;
serveThread(assistant);
