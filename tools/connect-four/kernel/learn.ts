// One step of gradient descent on the network, in floating point. The loss is the cross-entropy between
// the softmax of the moves' ratings and shares that fall with the cube of each move's cost.
import { Bits, COLUMNS } from '../../../src/games/connect-four/solver/kernel/bits';
import {
  describeMove,
  describePosition,
  FEATURE_COUNT,
  featuresEnd,
} from '../../../src/games/connect-four/solver/kernel/features';
import { FEATURES, TABLE, workspace } from '../../../src/games/connect-four/solver/kernel/memory';
import { HIDDEN } from '../../../src/games/connect-four/solver/kernel/network';
import { Lesson } from './lesson';

const ROW_BYTES: usize = HIDDEN * 4;
export const WEIGHT_COUNT = (FEATURE_COUNT + 1) * HIDDEN;
export const FLOATS: usize = TABLE;
const OUTPUT: usize = FLOATS + usize(FEATURE_COUNT) * ROW_BYTES;
const LAYERS: usize = OUTPUT + ROW_BYTES;
const LAYER_BYTES: usize = 2048;
const POSITION = COLUMNS;
const GRADIENT: usize = LAYERS + usize(POSITION + 1) * LAYER_BYTES;
export const FLOATS_END: usize = GRADIENT + ROW_BYTES;
/** Small differences between tiny searches matter little. */
const COST_OFFSET: f32 = 2;
const OUTPUT_RATE: f32 = 0.05;
// A costlier lesson counts for more, by the fourth root of its cost.
const TYPICAL_COST: f32 = 30;
const MAX_WEIGHT: f32 = 2;

/** The hidden sums of the position or of one move, followed by the features that went into them. */
@unmanaged
class Layer {
  featureBytes: usize;
  rating: f32;
  share: f32;

  @inline static at(index: i32): Layer {
    return changetype<Layer>(LAYERS + usize(index) * LAYER_BYTES);
  }

  @inline get sums(): usize {
    return changetype<usize>(this) + 16;
  }

  @inline get features(): usize {
    return this.sums + ROW_BYTES;
  }

  /** Adds the rows of the features last described. */
  gather(): void {
    this.featureBytes = featuresEnd - workspace - FEATURES;
    memory.copy(this.features, workspace + FEATURES, this.featureBytes);
    for (let next = this.features, end = next + this.featureBytes; next < end; next += 2) {
      Row.add(this.sums, FLOATS + usize(load<u16>(next)) * ROW_BYTES);
    }
  }

  scatter(change: usize): void {
    for (let next = this.features, end = next + this.featureBytes; next < end; next += 2) {
      Row.add(FLOATS + usize(load<u16>(next)) * ROW_BYTES, change);
    }
  }
}

class Row {
  @inline static add(to: usize, from: usize): void {
    for (let offset: usize = 0; offset < ROW_BYTES; offset += 64) {
      const a = to + offset;
      const b = from + offset;
      v128.store(a, f32x4.add(v128.load(a, 0), v128.load(b, 0)), 0);
      v128.store(a, f32x4.add(v128.load(a, 16), v128.load(b, 16)), 16);
      v128.store(a, f32x4.add(v128.load(a, 32), v128.load(b, 32)), 32);
      v128.store(a, f32x4.add(v128.load(a, 48), v128.load(b, 48)), 48);
    }
  }
}

function rate(sums: usize): f32 {
  let total = f32x4.splat(0);
  for (let offset: usize = 0; offset < ROW_BYTES; offset += 16) {
    const active = f32x4.pmax(v128.load(sums + offset), f32x4.splat(0));
    total = f32x4.add(total, f32x4.mul(active, v128.load(OUTPUT + offset)));
  }
  const lowHalf = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1);
  return lowHalf + f32x4.extract_lane(total, 2) + f32x4.extract_lane(total, 3);
}

/** Raises a move's rating by a step. What the position's rows are owed is collected in `GRADIENT`. */
function nudge(layer: Layer, step: f32): void {
  for (let offset: usize = 0; offset < ROW_BYTES; offset += 16) {
    const active = f32x4.pmax(v128.load(layer.sums + offset), f32x4.splat(0));
    const output = v128.load(OUTPUT + offset);
    const change = v128.and(f32x4.mul(output, f32x4.splat(step)), f32x4.gt(active, f32x4.splat(0)));
    v128.store(OUTPUT + offset, f32x4.add(output, f32x4.mul(active, f32x4.splat(step * OUTPUT_RATE))));
    v128.store(layer.sums + offset, change);
  }
  layer.scatter(layer.sums);
  Row.add(GRADIENT, layer.sums);
}

/** e to a power of at most 0, closely enough. The library's needs static data, which kernels here lack. */
function decay(power: f32): f32 {
  let result = max<f32>(1 + power / 256, 0);
  for (let squarings = 0; squarings < 8; squarings++) result *= result;
  return result;
}

/** Returns the share that the network's favourite move deserved, relative to the cheapest move's. */
export function learn(lesson: Lesson, isMirrored: bool, learningRate: f32): f32 {
  const mine = isMirrored ? Bits.mirror(lesson.mine) : lesson.mine;
  const theirs = isMirrored ? Bits.mirror(lesson.theirs) : lesson.theirs;
  const empty = isMirrored ? Bits.mirror(lesson.empty) : lesson.empty;
  const position = Layer.at(POSITION);
  describePosition(mine, theirs, empty, lesson.target);
  memory.fill(position.sums, 0, ROW_BYTES);
  position.gather();

  let count = 0;
  let shares: f32 = 0;
  let favourite = Layer.at(0);
  for (let rest = lesson.moves; rest; rest &= rest - 1) {
    const move = Bits.lowest(rest);
    const layer = Layer.at(count++);
    describeMove(mine, theirs, empty, isMirrored ? Bits.mirror(move) : move);
    memory.copy(layer.sums, position.sums, ROW_BYTES);
    layer.gather();
    layer.rating = rate(layer.sums);
    const thrift = (lesson.cheapest + COST_OFFSET) / (lesson.cost(Bits.columnOf(move)) + COST_OFFSET);
    layer.share = thrift * thrift * thrift;
    shares += layer.share;
    if (layer.rating > favourite.rating) favourite = layer;
  }

  const stepSize = learningRate * min(sqrt(sqrt(lesson.cheapest / TYPICAL_COST)), MAX_WEIGHT);
  let odds: f32 = 0;
  for (let index = 0; index < count; index++) odds += decay(Layer.at(index).rating - favourite.rating);
  memory.fill(GRADIENT, 0, ROW_BYTES);
  for (let index = 0; index < count; index++) {
    const layer = Layer.at(index);
    nudge(layer, stepSize * (layer.share / shares - decay(layer.rating - favourite.rating) / odds));
  }
  position.scatter(GRADIENT);
  return favourite.share;
}
