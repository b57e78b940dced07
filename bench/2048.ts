// npm run bench -- 2048 [--bots hard,best] [--games N] [--seed S] [--log FILE] [--peer PATH/2048.so]
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parseChoice, parseInteger } from '../src/core/options.ts';
import { formatCount } from '../src/core/text.ts';
import { parseGrid } from '../src/games/2048/notation/board-text.ts';
import type { Grid } from '../src/games/2048/rules/board.ts';
import { evaluator, NETWORK_SIZES } from '../src/games/2048/solver/search.ts';
import { type Level, type Played, playGames } from './2048/games.ts';
import { timePeer } from './2048/peer.ts';
import { CLI, mean, printTable, quantile, timeProcess } from './support.ts';

const GAMES: Record<Level, number> = { easy: 100, medium: 30, hard: 100, best: 30 };
const TILES = [2048, 16384, 32768];
const Z_95 = 1.96;
const PEER_BOARDS = 100;
const STARTS = 7;
const BOARD = '1024 512 64 8/4 32 16 2/2 8 4 0/0 2 0 0';

function formatMean(values: number[]): string {
  const average = mean(values);
  const error = Math.sqrt(
    mean(values.map((value) => (value - average) ** 2)) / Math.max(1, values.length - 1),
  );
  return `${formatCount(average)} ± ${formatCount(Z_95 * error)}`;
}

/** With Wilson's interval, which stays sensible near 0% and 100%. */
function formatShare(hits: number, count: number): string {
  const spread = Z_95 * Math.sqrt((hits * (count - hits)) / count + Z_95 ** 2 / 4);
  const bound = (side: number) =>
    Math.round((100 * (hits + Z_95 ** 2 / 2 + side * spread)) / (count + Z_95 ** 2));
  return `${Math.round((100 * hits) / count)}% (${bound(-1)}–${bound(1)})`;
}

const perMove = (games: Played[], clock: 'cpuMs' | 'wallMs') =>
  mean(games.map((game) => game[clock])) / mean(games.map((game) => game.moves));

function printReach(results: [Level, Played[]][]): void {
  printTable([
    ['Bot', 'Games', 'Mean score', ...TILES, 'CPU ms a move', 'Wall ms a move', 'Peak MB'],
    ...results.map(([level, games]) => [
      level,
      games.length,
      formatMean(games.map((game) => game.score)),
      ...TILES.map((tile) => formatShare(games.filter((game) => game.tile >= tile).length, games.length)),
      perMove(games, 'cpuMs').toFixed(3),
      perMove(games, 'wallMs').toFixed(3),
      Math.round(Math.max(...games.map((game) => game.peakMegabytes))),
    ]),
  ]);
}

function printStarts(): void {
  const time = (args: string[]) =>
    Math.round(
      quantile(
        Array.from({ length: STARTS }, () => timeProcess(process.execPath, args).ms),
        0.5,
      ),
    );
  printTable([
    ['A fresh process', 'Weights, bytes', 'Median ms'],
    ['node -e 0', '', time(['-e', '0'])],
    ...NETWORK_SIZES.map((size) => [
      `solve 2048 --network ${size}`,
      formatCount(
        statSync(new URL(`../src/games/2048/solver/data/weights-${size}.bin`, import.meta.url)).size,
      ),
      time([CLI, 'solve', '2048', BOARD, '--network', size]),
    ]),
  ]);
}

function printPeer(library: string, results: [Level, Played[]][]): void {
  const all = results.flatMap(([, games]) => games.flatMap((game) => game.boards));
  const count = Math.min(PEER_BOARDS, all.length);
  const boards = Array.from(
    { length: count },
    (_, index) => all[Math.floor((index * all.length) / count)] as Grid,
  );
  const ms = timePeer(resolve(library), boards);
  console.log(`nneonneo/2048-ai takes ${ms.toFixed(1)} CPU ms a move on ${count} boards from these games:`);
  for (const [level, games] of results) {
    console.log(`  ${(ms / perMove(games, 'cpuMs')).toFixed(1)} times as long as ${level}`);
  }
}

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { bots: text, games: text, seed: text, log: text, peer: text },
  });
  const names = (values.bots ?? 'hard,best').split(',');
  const levels = names.map((name) => parseChoice('--bots', name, Object.keys(GAMES) as Level[]));
  const { method } = await evaluator.rate(parseGrid(BOARD), 'large', { nodes: 0 });
  if (method !== 'large') throw new Error('The large weights could not be loaded.');

  const results: [Level, Played[]][] = [];
  for (const level of levels) {
    const count = parseInteger('--games', values.games ?? GAMES[level], 1, 1e6);
    results.push([level, await playGames(level, count, values.seed ?? 'bench', values.log)]);
  }
  printReach(results);
  printStarts();
  if (values.peer) printPeer(values.peer, results);
  else console.log('No peer was timed. Pass --peer with the path of 2048.so from nneonneo/2048-ai.');
}
