// A weights file, before compression. Numbers are little-endian.
//
//   | tuples: f32 | step: f32 | points per value: f32 a stage | a bit a weight | low bytes | high bytes |
//
// Most weights are 0, and the bits mark those that are kept. Their signs are folded into the lowest bit, so
// that most high bytes are 0 too, and the two planes of bytes compress far better apart than together.

/** A stage is 512 in the sum of the tiles. */
export const STAGES = 128;
export const STAGE_SUM = 512;

export interface WeightsHeader {
  tuples: number;
  /** What a weight of 1 adds to a board's value. */
  step: number;
  /** For each stage, the points still to come that a value of 1 stands for. */
  pointsPerValue: number[];
}

const HEADER_WORDS = 2 + STAGES;
const HEADER_BYTES = 4 * HEADER_WORDS;
const WORD_BITS = 32;

const bitmapBytes = (weights: Int16Array) => 4 * Math.ceil(weights.length / WORD_BITS);

export function encodeWeights(header: WeightsHeader, weights: Int16Array): Uint8Array<ArrayBuffer> {
  const kept = weights.filter((weight) => weight !== 0).length;
  const planes = HEADER_BYTES + bitmapBytes(weights);
  const bytes = new Uint8Array(planes + 2 * kept);
  new Float32Array(bytes.buffer, 0, HEADER_WORDS).set([header.tuples, header.step, ...header.pointsPerValue]);
  const bitmap = new Int32Array(bytes.buffer, HEADER_BYTES, bitmapBytes(weights) / 4);
  for (let index = 0, next = planes; index < weights.length; index++) {
    const weight = weights[index] ?? 0;
    if (weight === 0) continue;
    const folded = (weight << 1) ^ (weight >> 31);
    bitmap[index >> 5] = (bitmap[index >> 5] ?? 0) | (1 << index);
    bytes[next + kept] = folded >> 8;
    bytes[next++] = folded;
  }
  return bytes;
}

export function decodeHeader(bytes: Uint8Array): WeightsHeader {
  const [tuples = 0, step = 0, ...pointsPerValue] = new Float32Array(
    Uint8Array.from(bytes.subarray(0, HEADER_BYTES)).buffer,
  );
  return { tuples, step, pointsPerValue };
}

/** Writes only the kept weights, so that the system need not find memory for the empty stretches between them. */
export function decodeWeights(bytes: Uint8Array, weights: Int16Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const planes = HEADER_BYTES + bitmapBytes(weights);
  const kept = (bytes.length - planes) >> 1;
  let next = planes;
  for (let first = 0; first < weights.length; first += WORD_BITS) {
    for (let bits = view.getInt32(HEADER_BYTES + (first >> 3), true); bits !== 0; bits &= bits - 1) {
      const folded = ((bytes[next + kept] ?? 0) << 8) | (bytes[next++] ?? 0);
      weights[first + 31 - Math.clz32(bits & -bits)] = (folded >> 1) ^ -(folded & 1);
    }
  }
  if (next + kept !== bytes.length) throw new Error('The 2048 weights are damaged.');
}
