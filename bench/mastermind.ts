// npm run bench -- mastermind [--mikemag PATH] [--mmstrat PATH] [--data DIR] [--games N] [--runs N] [--only PART]
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Match } from '../src/core/match.ts';
import { parseChoice, parseInteger } from '../src/core/options.ts';
import { openView } from '../src/core/view.ts';
import { advice } from '../src/games/mastermind/advice.ts';
import { mastermind } from '../src/games/mastermind/rules/game.ts';
import { EXACT_STRATEGIES } from '../src/games/mastermind/solver/exact.ts';
import { solver } from '../src/games/mastermind/solver.ts';
import { CLI, mean, peakMegabytes, printTable, quantile, timeProcess } from './support.ts';

const PARTS = ['large', 'knuth', 'optimal', 'levels', 'totals'] as const;
const KNUTH_5X8 = '--pegs 5 --colours 8 --strategy knuth --first 11223';
const LEVEL_GAMES = 2000;
const NO_PEER = 'No peer was given, so this measures Parlour alone.\n';

interface Run {
  ms: number;
  result: string;
}

type Entrant = [name: string, run: () => Run];

function runOurs(flags: string, clock: 'process' | 'search' = 'process'): Run {
  const { ms, stdout } = timeProcess(process.execPath, [
    CLI,
    ...`solve mastermind --all --json ${flags}`.split(' '),
  ]);
  const answer: { total: number; mean: number; worst: number; ms: number } = JSON.parse(stdout);
  const result = `total ${answer.total}, mean ${answer.mean.toFixed(4)}, worst ${answer.worst}`;
  return { ms: clock === 'process' ? ms : answer.ms, result };
}

function runPeer(path: string, args: string[], label: string, figure: RegExp): Run {
  const { ms, stdout } = timeProcess(resolve(path), args, { cwd: dirname(path) });
  const found = figure.exec(stdout)?.[1];
  if (!found) throw new Error(`${path} did not print its ${label}.`);
  return { ms, result: `${label} ${found}` };
}

/** The entrants take turns, so that a change in the machine's load falls on all of them. */
function race(peer: Entrant | undefined, ours: Entrant[], runs: number): void {
  const entrants = peer ? [peer, ...ours] : ours;
  const rounds = Array.from({ length: runs }, () => entrants.map(([, run]) => run()));
  const medianOf = (index: number) =>
    quantile(
      rounds.map((round) => round[index]?.ms ?? Number.NaN),
      0.5,
    );
  if (!peer) console.log(NO_PEER);
  printTable([
    ['Program', 'Result', `Median of ${runs}, ms`, 'Times as fast as the peer'],
    ...entrants.map(([name], index) => [
      name,
      rounds[0]?.[index]?.result ?? '',
      medianOf(index).toFixed(0),
      peer ? (medianOf(0) / medianOf(index)).toFixed(1) : '',
    ]),
  ]);
}

function raceKnuth(path: string | undefined, runs: number): void {
  console.log('Knuth, every secret of 5x8, opening 11223, as whole processes\n');
  const peer = () => runPeer(path ?? '', [], 'mean', /Average number of turns was (\S+)/);
  const ours = [1, 2].map(
    (threads): Entrant => [
      `Parlour --threads ${threads}`,
      () => runOurs(`${KNUTH_5X8} --threads ${threads}`),
    ],
  );
  race(path ? ['mikemag/Mastermind', peer] : undefined, ours, runs);
}

function raceOptimal(path: string | undefined, runs: number): void {
  console.log('Optimal 4x6, on one thread, each in a new process\n');
  const peer = () => runPeer(path ?? '', ['-s', 'optimal', '-S', '-q'], 'total', /^(\d+):/);
  const ours = (['search', 'process'] as const).map(
    (clock): Entrant => [`Parlour, the ${clock}`, () => runOurs('--strategy optimal --threads 1', clock)],
  );
  race(path ? ['mmstrat', peer] : undefined, ours, runs);
  const larger = [1, 2].map((threads) => ({
    threads,
    ...runOurs(`--colours 7 --strategy optimal --threads ${threads}`),
  }));
  printTable([
    ['Optimal 4x7, threads', 'Result', 'Process, ms'],
    ...larger.map(({ threads, result, ms }) => [threads, result, ms.toFixed(0)]),
  ]);
}

async function playGames(name: keyof typeof advice.bots, size: object, games: number) {
  const lengths: number[] = [];
  const times: number[] = [];
  for (let game = 1; game <= games; game++) {
    const match = new Match(mastermind, { seed: `bench ${game}`, options: { ...size, guesses: 30 } });
    const bot = advice.bots[name]();
    while (!match.isOver) {
      const start = performance.now();
      match.makeMove(await bot.chooseMove(openView(mastermind, match.getView())));
      times.push(performance.now() - start);
    }
    lengths.push(match.moveCount);
  }
  const average = mean(lengths);
  const error = Math.sqrt(mean(lengths.map((length) => (length - average) ** 2)) / games);
  const guesses = [`${average.toFixed(3)} ± ${error.toFixed(3)}`, Math.max(...lengths)];
  return [name, games, ...guesses, mean(times).toFixed(1), quantile(times, 1).toFixed(0)];
}

const GAMES_HEADING = ['Games', 'Mean ± standard error', 'Worst', 'Mean move, ms', 'Slowest move, ms'];

async function playLarge(games: number): Promise<void> {
  const row = await playGames('best', { pegs: 8, colours: 8 }, games);
  printTable([
    ['8x8', ...GAMES_HEADING, 'Peak memory, MB'],
    [...row, peakMegabytes().toFixed(0)],
  ]);
}

async function playLevels(): Promise<void> {
  const rows = [];
  for (const name of ['easy', 'medium', 'hard', 'best'] as const)
    rows.push(await playGames(name, {}, LEVEL_GAMES));
  printTable([['4x6', ...GAMES_HEADING], ...rows]);
}

async function checkTotals(folder: string): Promise<void> {
  const file = join(folder, 'mastermind', 'totals.tsv');
  if (!existsSync(file)) return console.log(`There is no ${file}, so the reference totals are not checked.`);
  const lines = readFileSync(file, 'utf8').trim().split('\n').slice(1);
  let agreed = 0;
  for (const line of lines) {
    const [pegs, colours, repeats, name, , total, worst] = line.trim().split('\t');
    const strategy = parseChoice('The strategy', name, EXACT_STRATEGIES);
    const ours = await solver.tasks.solveAll({
      pegs: Number(pegs),
      colours,
      repeats: repeats === 'yes',
      strategy,
    });
    if (ours.total === Number(total) && (!worst || ours.worst === Number(worst))) agreed++;
    else console.log(`Differs from "${line}": total ${ours.total}, worst ${ours.worst}.`);
  }
  console.log(`${agreed} of ${lines.length} reference totals are reproduced.`);
  if (agreed < lines.length) process.exitCode = 1;
}

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const options = { mikemag: text, mmstrat: text, data: text, games: text, runs: text, only: text };
  const { values } = parseArgs({ args, options });
  const runs = parseInteger('--runs', values.runs ?? 5, 1, 100);
  const parts = {
    large: () => playLarge(parseInteger('--games', values.games ?? 200, 1, 10_000)),
    knuth: () => raceKnuth(values.mikemag, runs),
    optimal: () => raceOptimal(values.mmstrat, runs),
    levels: playLevels,
    totals: () => checkTotals(values.data ?? '../shared/data'),
  };
  for (const part of values.only?.split(',') ?? PARTS) await parts[parseChoice('--only', part, PARTS)]();
}
