// Turns two checkpoints into the weights files in src/games/2048/solver/data/.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { constants, deflateSync } from 'node:zlib';
import { parseInteger } from '../../src/core/options.ts';
import { formatCount } from '../../src/core/text.ts';
import { createNetwork } from '../../src/games/2048/solver/load-kernel.ts';
import { encodeWeights } from '../../src/games/2048/solver/weights.ts';
import { calibrate, sampleGame } from './calibrate.ts';
import { quantise } from './quantise.ts';
import { Trainer } from './trainer.ts';

const USAGE = 'tsx tools/2048/pack.ts SMALL_CHECKPOINT LARGE_CHECKPOINT [--keep WEIGHTS] [--games N]';
/** Values run to about 1,500, and moves that matter differ by more than 1. */
const STEP = 0.25;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: 'string', default: '3,500,000' }, games: { type: 'string', default: '24' } },
});
const [smallPath, largePath] = positionals;
if (!smallPath || !largePath) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}
const keep = parseInteger('--keep', values.keep, 1, 1e9);
const gameCount = parseInteger('--games', values.games, 1, 1e6);

async function prepare(checkpoint: string) {
  const { weights, errors, tuples } = await Trainer.load(checkpoint);
  const rounded = quantise(weights, errors, STEP, keep);
  const encode = (pointsPerValue: number[]) => encodeWeights({ tuples, step: STEP, pointsPerValue }, rounded);
  return { encode, network: await createNetwork(encode([])) };
}

const sets = { small: await prepare(smallPath), large: await prepare(largePath) };
// One player's games scale both networks, so that expected scores agree when a hint changes from one to the other.
const games = Array.from({ length: gameCount }, (_, game) =>
  sampleGame(sets.large.network, `calibration ${game}`),
);
for (const [size, { encode, network }] of Object.entries(sets)) {
  const file = deflateSync(encode(calibrate(network, games)), { strategy: constants.Z_RLE });
  writeFileSync(new URL(`../../src/games/2048/solver/data/weights-${size}.bin`, import.meta.url), file);
  console.log(`weights-${size}.bin: ${formatCount(file.length)} bytes`);
}
