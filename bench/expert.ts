// The generic expert: its proofs, its Kuhn poker, and its search beside boardgame.io's.
// Flags: --boardgame-io FOLDER (the installed package), --games N, --time-ms N.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import ticTacToe from '../examples/tic-tac-toe.ts';
import { Expert } from '../src/bots/expert.ts';
import { createBestBot, createMctsAdvisor, createMctsBot } from '../src/bots/mcts.ts';
import { solveTurn } from '../src/bots/solve.ts';
import { type Game, turnOf } from '../src/core/game.ts';
import { Match } from '../src/core/match.ts';
import { createRandom } from '../src/core/random.ts';
import { formatCount } from '../src/core/text.ts';
import { openView, type View } from '../src/core/view.ts';
import { connectFour } from '../src/games/connect-four/rules/game.ts';
import { kuhn, measureExploitability, observe, type Policy } from '../test/support/best-response.ts';
import { createChomp, createNim } from '../test/support/small-games.ts';
import { mean, printTable, quantile } from './support.ts';

const PROOF_RUNS = 5;
const SPEED_RUNS = 3;
const SPEED_MS = 500;
const OBSERVATIONS = 2000;

const turnIn = (match: Match) => openView(match.game, match.getView());

function startCpuClock(): () => number {
  const start = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
}

async function measureProofs(): Promise<void> {
  const games: [string, Game][] = [
    ['Tic-tac-toe', ticTacToe],
    ['Nim 1, 3, 5, 7', createNim([1, 3, 5, 7])],
    ['Chomp 4×7', createChomp(4, 7)],
  ];
  const rows = [];
  for (const [name, game] of games) {
    const times = [];
    for (let run = 0; run < PROOF_RUNS; run++) {
      const elapsed = startCpuClock();
      if (!(await solveTurn(turnIn(new Match(game)))).exact) throw new Error(`${name} was not proved.`);
      times.push(elapsed());
    }
    rows.push([name, quantile(times, 0.5).toFixed(0), Math.max(...times).toFixed(0)]);
  }
  printTable([['Every first move proved', 'Median CPU ms', 'Slowest'], ...rows]);
}

async function measurePoker(): Promise<void> {
  const shares: Policy = async (view) => {
    const { moves } = await solveTurn(openView(kuhn, view));
    return Object.fromEntries(moves.map(({ move, share = 0 }) => [move, share]));
  };
  const hint = async (view: View) =>
    (await createMctsAdvisor().analyse(openView(kuhn, view))).moves[0]?.move ?? '';
  const policies: [string, Policy][] = [
    ['best, from the shares that it draws by', shares],
    [
      `best, from ${formatCount(OBSERVATIONS)} moves at each board`,
      observe((view) => createBestBot().chooseMove(openView(kuhn, view)), OBSERVATIONS),
    ],
    ['Always taking the hint', observe(hint, 1)],
    [
      'mcts, from 10 moves at each board',
      observe((view) => createMctsBot().chooseMove(openView(kuhn, view)), 10),
    ],
    ['random', async () => ({ check: 0.5, bet: 0.5, fold: 0.5, call: 0.5 })],
  ];
  const rows = [];
  for (const [name, policy] of policies) rows.push([name, (await measureExploitability(policy)).toFixed(4)]);
  printTable([['Kuhn poker', 'Chips a hand given to a best response'], ...rows]);
}

/** A move, and the playouts that went into it. */
type Searcher = (match: Match, timeMs: number) => Promise<{ move: string; playouts: number }>;

function createOwnSearcher(): Searcher {
  const expert = new Expert(() => ({ playouts: Infinity, wantsBestOnly: true }));
  return async (match, timeMs) => {
    const { moves, trials } = await expert.rate({ ...turnIn(match), timeMs });
    return { move: moves[0]?.move ?? '', playouts: trials };
  };
}

/** boardgame.io's `MCTSBot`, playing by the same functions as ours. */
function createPeerSearcher(folder: string, game: Game, seed: string): Searcher {
  // Otherwise it checks every state as it goes.
  process.env.NODE_ENV = 'production';
  const load = createRequire(resolve(folder, 'package.json'));
  const { MCTSBot } = load('./dist/cjs/ai.js');
  const { InitializeGame } = load('./dist/cjs/internal.js');
  // The rules change nothing in place, so they need not pay for reading through its draft of the state.
  const { original } = load('immer');
  const random = createRandom(seed);
  type State = { G: unknown };
  return async (match, timeMs) => {
    const wrapped = {
      setup: () => structuredClone(match.position),
      moves: { play: ({ G }: State, move: string) => game.makeMove(original(G), move, random) },
      turn: {
        minMoves: 1,
        maxMoves: 1,
        order: { first: () => match.turn, next: ({ G }: State) => turnOf(game, G) },
      },
      disableUndo: true,
      endIf({ G }: State) {
        const state = game.getState(G, 0);
        if (state === 'ongoing') return undefined;
        return state === 'drawn' ? { draw: true } : { winner: state === 'won' ? '0' : '1' };
      },
    };
    const deadline = performance.now() + timeMs;
    const bot = new MCTSBot({
      game: wrapped,
      seed: `${seed} ${match.moveCount}`,
      enumerate: (G: unknown) => [...game.getMoves(G)].map((move) => ({ move: 'play', args: [move] })),
      iterations: Number.MAX_SAFE_INTEGER,
      // It has no clock, so it is stopped at the first of its reports that comes after the time.
      iterationCallback() {
        if (performance.now() >= deadline) bot.iterationCounter = Number.MAX_SAFE_INTEGER;
      },
    });
    const { action, metadata } = await bot.play(
      InitializeGame({ game: wrapped, numPlayers: 2 }),
      `${match.turn}`,
    );
    return { move: action.payload.args[0], playouts: metadata.visits };
  };
}

async function measureSpeed(folder: string | undefined): Promise<void> {
  const searchers = [
    createOwnSearcher,
    ...(folder ? [() => createPeerSearcher(folder, connectFour, '')] : []),
  ];
  const rates = searchers.map((): number[] => []);
  for (let run = 0; run < SPEED_RUNS; run++) {
    for (const [index, create] of searchers.entries()) {
      const [search, elapsed] = [create(), startCpuClock()];
      const { playouts } = await search(new Match<unknown, unknown, string, object>(connectFour), SPEED_MS);
      rates[index]?.push((1000 * playouts) / elapsed());
    }
  }
  const rows = rates.map((each, index) => [
    index === 0 ? 'mcts' : 'boardgame.io',
    formatCount(quantile(each, 0.5)),
  ]);
  printTable([['Connect Four, from the empty board', 'Playouts a CPU second'], ...rows]);
}

async function measureStrength(folder: string, games: number, timeMs: number): Promise<void> {
  const results = { won: 0, drawn: 0, lost: 0, ongoing: 0 };
  const [ownTimes, peerTimes]: [number[], number[]] = [[], []];
  for (let index = 0; index < games; index++) {
    const match: Match = new Match(connectFour, { seed: `${index}` });
    const [own, peer] = [createOwnSearcher(), createPeerSearcher(folder, connectFour, `${index}`)];
    while (!match.isOver) {
      const [search, times] = match.turn === index % 2 ? [own, ownTimes] : [peer, peerTimes];
      const start = performance.now();
      match.makeMove((await search(match, timeMs)).move);
      times.push(performance.now() - start);
    }
    results[match.getState(index % 2)]++;
  }
  printTable([
    [
      `mcts against boardgame.io, ${timeMs} ms a move`,
      'Wins',
      'Draws',
      'Losses',
      'Our mean ms',
      'Its mean ms',
    ],
    [
      'Connect Four',
      results.won,
      results.drawn,
      results.lost,
      mean(ownTimes).toFixed(0),
      mean(peerTimes).toFixed(0),
    ],
  ]);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      'boardgame-io': { type: 'string' },
      games: { type: 'string', default: '20' },
      'time-ms': { type: 'string', default: '50' },
    },
  });
  const folder = values['boardgame-io'];
  await measureProofs();
  await measurePoker();
  await measureSpeed(folder);
  if (folder) await measureStrength(folder, Number(values.games), Number(values['time-ms']));
}
