import type { Random } from '../../src/core/random.ts';
import { LESSON_BYTES, openTrainer } from './trainer.ts';

const EPOCHS = 6;
/** It falls in a straight line to 0. */
const FIRST_RATE = 0.03;
const FIRST_ROW_SPREAD = 0.05;
const FIRST_OUTPUT = 0.3;
// Rows shrink a little now and then. One that stays near its random start is of no use, and is saved as zeros.
const STEPS_PER_DECAY = 10_000;
const DECAY = 0.2;
const IDLE_WEIGHT = 0.03;
const HELD_OUT_SHARE = 0.02;
const MAX_BYTE = 127;
const SPARE_MB = 4;

const largest = (weights: Float32Array) =>
  weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);

/** Only the order of the ratings matters, so each layer is scaled to fill a byte. */
function quantise(rows: Float32Array, output: Float32Array): Int8Array {
  for (let start = 0; start < rows.length; start += output.length) {
    const row = rows.subarray(start, start + output.length);
    if (largest(row) < IDLE_WEIGHT) row.fill(0);
  }
  const toBytes = (layer: Float32Array) => {
    const scale = MAX_BYTE / largest(layer);
    return Array.from(layer, (weight) => Math.round(weight * scale));
  };
  return Int8Array.from([...toBytes(rows), ...toBytes(output)]);
}

/** Trains a network from scratch. `thrift` is 1 if it picks the cheapest move of every lesson held out. */
export async function fitNetwork(
  lessons: Uint8Array,
  random: Random,
): Promise<{ weights: Int8Array; thrift: number }> {
  const { exports, buffer } = await openTrainer(SPARE_MB + Math.ceil(lessons.length / 2 ** 20));
  const floats = new Float32Array(buffer, exports.FLOATS.value, exports.WEIGHT_COUNT.value);
  const rows = floats.subarray(0, -exports.HIDDEN.value);
  const output = floats.subarray(rows.length);
  rows.set(rows.map(() => (random.float() - 0.5) * FIRST_ROW_SPREAD));
  output.set(output.map((_, unit) => (unit % 2 ? FIRST_OUTPUT : -FIRST_OUTPUT)));

  const first: number = exports.FLOATS_END.value;
  new Uint8Array(buffer).set(lessons, first);
  const training = Array.from(
    { length: lessons.length / LESSON_BYTES },
    (_, index) => first + index * LESSON_BYTES,
  );
  const heldOut = training.splice(-Math.ceil(HELD_OUT_SHARE * training.length));

  let step = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const lesson of random.shuffle(training)) {
      const rate = FIRST_RATE * (1 - step++ / (EPOCHS * training.length));
      exports.learn(lesson, random.int(2) === 0, rate);
      if (step % STEPS_PER_DECAY === 0) rows.set(rows.map((weight) => weight * (1 - rate * DECAY)));
    }
  }
  const thrift = heldOut.reduce((sum, lesson) => sum + exports.learn(lesson, false, 0), 0) / heldOut.length;
  return { weights: quantise(rows, output), thrift };
}
