import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { Match } from '../../src/core/match.ts';
import { openView } from '../../src/core/view.ts';
import { bots } from '../../src/games/2048/advice/bots.ts';
import { type Grid, largestTile } from '../../src/games/2048/rules/board.ts';
import { game2048 } from '../../src/games/2048/rules/game.ts';
import { peakMegabytes } from '../support.ts';

export type Level = keyof typeof bots;

export interface Played {
  bot: Level;
  seed: string;
  score: number;
  tile: number;
  moves: number;
  /** Spent in choosing moves. */
  cpuMs: number;
  wallMs: number;
  peakMegabytes: number;
  /** Evenly spaced through the game, for timing the peer. */
  boards: Grid[];
}

const MOVES_PER_SAMPLE = 997;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function play(level: Level, seed: string): Promise<Played> {
  const match = new Match(game2048, { seed, options: { endless: true } });
  const bot = bots[level]();
  const spent = { cpuMs: 0, wallMs: 0 };
  const boards: Grid[] = [];
  while (!match.isOver) {
    const turn = openView(game2048, match.getView());
    if (match.moveCount % MOVES_PER_SAMPLE === MOVES_PER_SAMPLE >> 1) boards.push(turn.board.rows);
    const [cpu, wall] = [cpuMs(), performance.now()];
    const move = await bot.chooseMove(turn);
    spent.wallMs += performance.now() - wall;
    spent.cpuMs += cpuMs() - cpu;
    match.makeMove(move);
  }
  const { rows, score } = match.getBoard();
  const moves = match.moveCount;
  return {
    bot: level,
    seed,
    score,
    tile: largestTile(rows),
    moves,
    ...spent,
    peakMegabytes: peakMegabytes(),
    boards,
  };
}

/** With a log, each finished game is added to it, and a run that was stopped goes on where it left off. */
export async function playGames(level: Level, count: number, seed: string, log?: string): Promise<Played[]> {
  const lines = log && existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : [];
  const logged = lines.map((line) => JSON.parse(line) as Played);
  const games: Played[] = [];
  for (let number = 1; number <= count; number++) {
    const gameSeed = `${seed} ${number}`;
    const earlier = logged.find((game) => game.bot === level && game.seed === gameSeed);
    const game = earlier ?? (await play(level, gameSeed));
    if (!earlier) {
      if (log) appendFileSync(log, `${JSON.stringify(game)}\n`);
      console.error(`${level} ${number} of ${count}: ${game.score} points, largest tile ${game.tile}`);
    }
    games.push(game);
  }
  return games;
}
