// Plays rounds, one game at a time. Built-in bots think in this thread, with no cost for a move's journey.
import type { LoadedDefinition } from '../core/definition.ts';
import { IllegalMoveError, messageOf } from '../core/errors.ts';
import { type Game, randomMoveOf } from '../core/game.ts';
import { Match } from '../core/match.ts';
import { createRandom } from '../core/random.ts';
import type { GameRecord, Outcome } from '../core/record.ts';
import { openView } from '../core/view.ts';
import { serveThread } from '../platform/thread.ts';
import { divertOutput } from '../runner/divert-output.ts';
import { hostBot } from '../runner/hosted-bot.ts';
import { loadBot, loadDefinition, loadSolver } from '../runner/load.ts';
import { isModulePath } from '../runner/modules.ts';
import type { ProgramBot } from '../runner/program-bot.ts';
import type { RemoteBot } from '../runner/runner.ts';
import { Session } from '../session/session.ts';
import { type Fixture, fixturesOf, type Plan } from './plan.ts';

const OPENING_TRIES = 20;
/** Time for a program to tidy up once its input is closed. */
const EXIT_GRACE_MS = 500;

/** How one bot fared in one game. */
export interface BotResult {
  bot: number;
  outcome: Outcome;
  turns: number;
  ms: number;
}

export interface PlayedGame {
  seed: string;
  moves: number;
  /** One a seat. */
  results: BotResult[];
  record?: GameRecord;
}

let plan: Plan;
let keepsRecords = false;
/** Users' bots think in processes, which last from game to game. */
let programs: (ProgramBot | undefined)[] = [];

async function playGame({ seed, bots }: Fixture): Promise<PlayedGame> {
  const { game: source, gameName, names, maxMoves } = plan;
  const definition = await loadDefinition(source);
  const match = await deal(definition, seed);
  const efforts = bots.map((bot) => ({ bot, turns: 0, ms: 0 }));
  const players = bots.map((index) => ({ name: names[index] ?? '', isBot: true }));
  const seated = await Promise.all(efforts.map((effort) => seatBot(match.game, effort)));
  const session = new Session(definition, match, players, { bots: seated, maxMoves });
  await session.playBots({
    async onFault(error, seat) {
      session.end('forfeit', seat, messageOf(error));
      if (!((error as Error)?.cause instanceof IllegalMoveError)) await programs[bots[seat] ?? -1]?.stop();
    },
  });
  if (!match.isOver) throw new Error(`${gameName} gave the turn to seat ${match.turn}, which it lacks.`);

  const results = session.outcomes.map((outcome, seat) => {
    programs[bots[seat] ?? -1]?.endGame(outcome.state);
    return { ...efforts[seat], outcome } as BotResult;
  });
  return { seed, moves: match.moveCount, results, ...(keepsRecords && { record: session.record }) };
}

/** A bot for one game, which adds its turns and its time to `effort`. */
async function seatBot(game: Game, effort: Omit<BotResult, 'outcome'>): Promise<RemoteBot> {
  const { game: source, bots, seats, timeMs } = plan;
  const program = programs[effort.bot];
  const bot = program ?? (await loadBot(source, bots[effort.bot] ?? ''));
  return {
    async chooseMove(view) {
      // Otherwise two copies of a bot would mirror each other within a pair, and always come out level.
      if (seats === 2) view.seed += effort.bot;
      if (program) await program.start();
      const start = performance.now();
      const move = await bot.chooseMove(Object.assign(openView(game, view), { timeMs }));
      effort.ms += performance.now() - start;
      effort.turns++;
      return move;
    },
  };
}

/** A match with its opening played. An opening never ends the game. */
async function deal({ game, source }: LoadedDefinition, seed: string): Promise<Match> {
  const prepared = await (await loadSolver(source))?.prepare?.(plan.options, createRandom(seed));
  const match = new Match(game, { seed, options: prepared ?? plan.options });
  const random = createRandom(`opening ${seed}`);
  let opening: string[] = [];
  for (let tries = 0; tries < OPENING_TRIES; tries++) {
    opening = [];
    while (!match.isOver && opening.length < plan.openingPlies) {
      const move = randomMoveOf(game, match.position, random);
      match.makeMove(move);
      opening.push(move);
    }
    if (!match.isOver) return match;
    match.restart();
  }
  for (const move of opening.slice(0, -1)) match.makeMove(move);
  return match;
}

const api = {
  open(given: Plan, wantsRecords: boolean): void {
    [plan, keepsRecords] = [given, wantsRecords];
    programs = plan.bots.map((name) =>
      isModulePath(name) ? hostBot(plan.game, name, plan.timeoutMs) : undefined,
    );
  },

  async play(first: number, count: number): Promise<PlayedGame[][]> {
    const rounds = Array.from({ length: count }, (): PlayedGame[] => []);
    for (const [offset, round] of rounds.entries()) {
      for (const fixture of fixturesOf(plan, first + offset)) round.push(await playGame(fixture));
    }
    return rounds;
  },

  close: () => Promise.all(programs.map((program) => program?.stop(EXIT_GRACE_MS))),
};

export type ArenaApi = typeof api;

divertOutput();
serveThread(api);
