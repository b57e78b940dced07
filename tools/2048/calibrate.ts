import { createRandom } from '../../src/core/random.ts';
import {
  addRandomTile,
  emptyGrid,
  type Grid,
  type Move,
  SIDE,
  slide,
} from '../../src/games/2048/rules/board.ts';
import { fitsNetwork, type Network, stageOf } from '../../src/games/2048/solver/load-kernel.ts';
import { rateMoves } from '../../src/games/2048/solver/rounds.ts';
import { STAGES } from '../../src/games/2048/solver/weights.ts';

export interface Moment {
  rows: Grid;
  move: Move;
  pointsToCome: number;
}

const EFFORT = { nodes: 100, bestOnly: true };
const MOVES_PER_SAMPLE = 16;
const FEWEST_GAMES = 5;
/** Stages this far apart differ by one large tile, and look much alike. */
const ALIKE = 32;

/** Plays a game with a short search, and gives moments from all through it. */
export function sampleGame(player: Network, seed: string): Moment[] {
  const random = createRandom(seed);
  const samples: { rows: Grid; move: Move; score: number }[] = [];
  let { rows } = addRandomTile(emptyGrid(SIDE.usual, SIDE.usual), random);
  let score = 0;
  for (let count = 0; fitsNetwork(rows); count++) {
    const [best] = rateMoves(rows, player.startSearch(rows), EFFORT);
    if (!best) break;
    if (count % MOVES_PER_SAMPLE === 0) samples.push({ rows, move: best.move, score });
    const slid = slide(rows, best.move);
    score += slid.points;
    rows = addRandomTile(slid.rows, random).rows;
  }
  return samples.map((sample) => ({ ...sample, pointsToCome: score - sample.score }));
}

/** For each stage, how many points were still to come in these games for each unit of the network's value. */
export function calibrate(network: Network, games: Moment[][]): number[] {
  const tallies = Array.from({ length: STAGES }, () => ({ points: 0, value: 0, games: new Set<Moment[]>() }));
  for (const game of games) {
    for (const { rows, move, pointsToCome } of game) {
      const tally = tallies[stageOf(rows)];
      if (!tally) continue;
      tally.points += pointsToCome;
      tally.value += network.startSearch(rows).rate(move, 0, 0);
      tally.games.add(game);
    }
  }
  const scales: number[] = [];
  for (const tally of tallies) {
    const isKnown = tally.games.size >= Math.min(FEWEST_GAMES, games.length);
    scales.push(isKnown ? tally.points / tally.value : (scales.at(-ALIKE) ?? scales.at(-1) ?? 0));
  }
  return scales;
}
