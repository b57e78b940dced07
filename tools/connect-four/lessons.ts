// Lessons come from the solver's own searches, so the network learns the positions that it will be asked about.
import type { Random } from '../../src/core/random.ts';
import { LESSON_BYTES, openTrainer, playRandomly } from './trainer.ts';

const MEMORY_MB = 8;
const FIRST_PLY = 6;
const LAST_PLY = 14;
/** Many short searches teach more than a few long ones, whose positions are all alike. */
const NODES_PER_OPENING = 10_000;
/** As a logarithm. A costlier lesson takes too long to measure. */
const MAX_WORK = 10;
// Cheap positions are plentiful and matter least, so an entry's chance grows with its work, up to a limit.
const NODES_PER_LESSON = 200;
const MAX_CHANCE = 0.25;

/** Searches random openings with these weights, or with none, and measures a sample of the choices that it met. */
export async function gatherLessons(
  count: number,
  weights: Int8Array | undefined,
  random: Random,
): Promise<Uint8Array> {
  const { exports, kernel, buffer } = await openTrainer(MEMORY_MB);
  if (weights) new Int8Array(buffer).set(weights, exports.WEIGHTS.value);
  const bytes = new Uint8Array(buffer);
  const table: number = exports.TABLE.value;
  const tableEnd = table + NODES_PER_OPENING * exports.ENTRY_BYTES.value;
  const spareTable = tableEnd + LESSON_BYTES;
  const lessons = new Uint8Array(count * LESSON_BYTES);

  for (let found = 0; found < count; ) {
    bytes.fill(0, table, tableEnd);
    exports.setTable(table, tableEnd - table);
    kernel.solve(playRandomly(FIRST_PLY + random.int(LAST_PLY - FIRST_PLY + 1), random), NODES_PER_OPENING);
    for (let entry = table; entry < tableEnd && found < count; entry += exports.ENTRY_BYTES.value) {
      const work = exports.workOf(entry);
      const isChosen =
        work > 0 && work <= MAX_WORK && random.float() < Math.min(MAX_CHANCE, 2 ** work / NODES_PER_LESSON);
      if (isChosen && exports.writeLesson(entry, tableEnd, spareTable)) {
        lessons.set(bytes.subarray(tableEnd, spareTable), LESSON_BYTES * found++);
      }
    }
  }
  return lessons;
}
