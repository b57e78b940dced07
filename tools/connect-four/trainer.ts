import type { Random } from '../../src/core/random.ts';
import {
  type Bitboard,
  childrenOf,
  EMPTY_BITBOARD,
  isLost,
} from '../../src/games/connect-four/solver/bitboard.ts';
import { createMemory, type Exports, Kernel } from '../../src/games/connect-four/solver/load-kernel.ts';
import { loadKernel } from '../../src/platform/load.ts';

export const LESSON_BYTES = 64;

/** What kernel/c4-trainer.kernel.ts exports. */
interface TrainerExports extends Exports {
  ENTRY_BYTES: WebAssembly.Global;
  FLOATS: WebAssembly.Global;
  FLOATS_END: WebAssembly.Global;
  HIDDEN: WebAssembly.Global;
  WEIGHT_COUNT: WebAssembly.Global;
  workOf(entry: number): number;
  writeLesson(entry: number, lesson: number, spareTable: number): number;
  learn(lesson: number, isMirrored: boolean, learningRate: number): number;
}

export async function openTrainer(
  megabytes: number,
): Promise<{ exports: TrainerExports; kernel: Kernel; buffer: ArrayBuffer }> {
  const memory = createMemory(megabytes);
  const url = new URL('./kernel/c4-trainer.wasm', import.meta.url);
  const exports = await loadKernel<TrainerExports>(url, { env: { memory } });
  return { exports, kernel: new Kernel(exports, memory), buffer: memory.buffer };
}

/** A position from random play in which nobody has won. */
export function playRandomly(plies: number, random: Random): Bitboard {
  let bits = EMPTY_BITBOARD;
  for (let ply = 0; ply < plies; ply++) {
    bits = random.pick(childrenOf(bits));
    if (isLost(bits)) return playRandomly(plies, random);
  }
  return bits;
}
