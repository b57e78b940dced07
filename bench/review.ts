// How long a review takes, and the accuracy that each bot earns.

import { parseArgs } from 'node:util';
import { gameIds } from '../src/catalog/catalog.ts';
import { Match } from '../src/core/match.ts';
import type { GameRecord } from '../src/core/record.ts';
import { loadGame } from '../src/runner/load.ts';
import { Runner } from '../src/runner/runner.ts';
import { CLI, mean, printTable, quantile, timeProcess } from './support.ts';

const BOTS = ['random', 'easy', 'medium', 'hard', 'best'];
const MAX_MOVES = 1000;
const LONG_GAME = 10 * MAX_MOVES;

const runner = new Runner();

async function play(
  id: string,
  bot: string,
  seed: string,
  options = {},
  maxMoves = MAX_MOVES,
): Promise<GameRecord> {
  const match = new Match(await loadGame(id), { seed, options });
  const bots = Array.from({ length: match.seats }, () => runner.createBot(id, bot));
  for (
    let next = bots[match.turn];
    next && !match.isOver && match.moveCount < maxMoves;
    next = bots[match.turn]
  ) {
    match.makeMove(await next.chooseMove(match.getView()));
  }
  return match.record;
}

/** A whole process each time, so that no table carries answers over. */
function review(record: GameRecord): { seconds: number; accuracy: number[] } {
  const input = JSON.stringify(record);
  const { ms, stdout } = timeProcess(process.execPath, [CLI, 'review', '-', '--json', '--threads', '1'], {
    input,
  });
  return { seconds: ms / 1000, accuracy: JSON.parse(stdout).accuracy };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { games: { type: 'string', default: '4' } } });
  const rows: (string | number)[][] = [['Game', ...BOTS, 'Median s', 'Slowest s']];
  for (const id of gameIds) {
    const seconds: number[] = [];
    const means: string[] = [];
    for (const bot of BOTS) {
      const reviews = [];
      for (let game = 0; game < Number(values.games); game++)
        reviews.push(review(await play(id, bot, `bench ${game}`)));
      seconds.push(...reviews.map((result) => result.seconds));
      means.push(mean(reviews.flatMap((result) => result.accuracy)).toFixed(1));
    }
    rows.push([id, ...means, quantile(seconds, 0.5).toFixed(2), Math.max(...seconds).toFixed(2)]);
  }
  printTable(rows);

  const long = await play('2048', 'hard', 'bench long', { endless: true }, LONG_GAME);
  const lengths = [Math.floor(long.moves.length / 10), long.moves.length];
  const timeOf = (length: number) =>
    review({ ...long, moves: long.moves.slice(0, length) }).seconds.toFixed(2);
  printTable([['2048 moves', 'Seconds'], ...lengths.map((length) => [length, timeOf(length)])]);
}
