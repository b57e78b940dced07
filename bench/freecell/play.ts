// What players meet: how soon a hint comes, and how often each bot wins.
import { maxMovesOf } from '../../src/core/game.ts';
import { Match } from '../../src/core/match.ts';
import { createRandom } from '../../src/core/random.ts';
import { openView } from '../../src/core/view.ts';
import { advice } from '../../src/games/freecell/advice.ts';
import { freecell } from '../../src/games/freecell/rules/game.ts';
import { DIFFICULTIES } from '../../src/games/freecell/rules/options.ts';
import { solver } from '../../src/games/freecell/solver.ts';
import { printTable, quantile } from '../support.ts';

const HINT_GAMES = 30;
const HINT_STRIDE = 10;
const HINT_MOVES = 100;

async function play(name: keyof typeof advice.bots, options: object, most = maxMovesOf(freecell)) {
  const match = new Match(freecell, { seed: JSON.stringify(options), options });
  const bot = advice.bots[name]();
  while (!match.isOver && match.moveCount < most) {
    match.makeMove(await bot.chooseMove(openView(freecell, match.getView())));
  }
  return match;
}

async function time(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** On positions from the medium bot's games, won and lost. Each hint is from a new advisor, which has no plan. */
export async function measureHints(): Promise<void> {
  const hints: number[] = [];
  for (let deal = 1; deal <= HINT_GAMES; deal++) {
    const match = await play('medium', { deal }, HINT_MOVES);
    for (let index = 0; index < match.moveCount; index += HINT_STRIDE) {
      hints.push(await time(() => advice.createAdvisor().analyse(openView(freecell, match.getView(index)))));
    }
  }
  const row = (name: string, times: number[]) => [
    name,
    times.length,
    ...[0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1)),
  ];
  printTable([['Work', 'Times', 'Median ms', '95th percentile', 'Worst'], row('A hint', hints)]);
}

async function winRate(name: keyof typeof advice.bots, games: object[]): Promise<string> {
  let wins = 0;
  for (const options of games) if ((await play(name, options)).getState() === 'won') wins++;
  return `${((100 * wins) / games.length).toFixed(1)}%`;
}

export async function measureBots(count: number): Promise<void> {
  const deals = Array.from({ length: count }, (_, index) => ({ deal: index + 1 }));
  const rows = [['Bot', 'Deals', 'Won']];
  for (const name of ['easy', 'medium', 'hard', 'best'] as const)
    rows.push([name, `1 to ${count}`, await winRate(name, deals)]);
  for (const difficulty of DIFFICULTIES) {
    const random = createRandom(difficulty);
    const games: object[] = [];
    while (games.length < count / 4)
      games.push(await solver.prepare({ cells: 4, autoplay: 'off', difficulty }, random));
    rows.push(['medium', `${games.length} drawn as ${difficulty}`, await winRate('medium', games)]);
  }
  printTable(rows);
}
