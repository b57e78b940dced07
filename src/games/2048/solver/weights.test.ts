import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeHeader, decodeWeights, encodeWeights, STAGES } from './weights.ts';

const header = {
  tuples: 4,
  step: 0.25,
  pointsPerValue: Array.from({ length: STAGES }, (_, stage) => stage / 2),
};

it('reads back the weights that it wrote', () => {
  const weight = fc.oneof(fc.constant(0), fc.integer({ min: -32768, max: 32767 }));
  fc.assert(
    fc.property(fc.array(weight, { maxLength: 100, size: 'max' }), (list) => {
      const bytes = encodeWeights(header, Int16Array.from(list));
      const weights = new Int16Array(list.length);
      decodeWeights(bytes, weights);
      expect([decodeHeader(bytes), [...weights]]).toEqual([header, list]);
    }),
  );
});

it('refuses a file that is cut short', () => {
  const bytes = encodeWeights(header, Int16Array.of(1, 0, -300, 7));
  expect(() => decodeWeights(bytes.subarray(0, -2), new Int16Array(4))).toThrow('damaged');
});
