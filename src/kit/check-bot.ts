import { InputError, messageOf } from '../core/errors.ts';
import { maxMovesOf, randomMoveOf } from '../core/game.ts';
import { Match } from '../core/match.ts';
import { quote } from '../core/text.ts';
import { openView } from '../core/view.ts';
import { hostBot } from '../runner/hosted-bot.ts';
import { loadGame } from '../runner/load.ts';
import type { ProgramBot } from '../runner/program-bot.ts';
import { DEFAULT_SEED } from './check-game.ts';

const TIME_MS = 100;
const MAX_MOVES = 200;
const EXIT_GRACE_MS = 5000;

export interface BotCheckSettings {
  /** A game's id or a module's path. */
  game: string;
  seed?: string;
  options?: object;
  timeoutMs?: number;
}

export interface BotStep {
  rule: string;
  /** Finishes the sentence "The bot…". */
  claim: string;
  failure?: { detail: string; seed: string; moves: string[]; log: string };
}

/** The bot takes one seat, and the others move at random. */
async function playOn(match: Match, bot: ProgramBot, seat: number, turns: number): Promise<void> {
  const limit = Math.min(MAX_MOVES, maxMovesOf(match.game));
  for (let left = turns; left > 0 && !match.isOver && match.moveCount < limit; ) {
    const turn = openView(match.game, match.getView());
    if (turn.seat !== seat) {
      match.makeMove(randomMoveOf(match.game, match.position, turn.random));
      continue;
    }
    const move = await bot.chooseMove({ ...turn, timeMs: TIME_MS });
    try {
      match.makeMove(move);
    } catch (error) {
      throw new Error(`It played the illegal move ${quote(move)}. ${messageOf(error)}`);
    }
    left--;
  }
}

/** Takes a module or an `exec:` program through what the arena will ask of it, and stops at a failure. */
export async function* checkBot(name: string, settings: BotCheckSettings): AsyncGenerator<BotStep> {
  const { seed = DEFAULT_SEED, options, timeoutMs } = settings;
  const game = await loadGame(settings.game);
  const match = new Match(game, { seed, options });
  const bot = hostBot(settings.game, name, timeoutMs);

  async function finish(seat: number): Promise<void> {
    await playOn(match, bot, seat, Number.POSITIVE_INFINITY);
    if (!match.isOver) match.end('move-limit');
    bot.endGame(match.getState(seat));
  }

  async function playAgain(): Promise<void> {
    match.startGame(`${seed}/2`);
    await finish(match.seats - 1);
  }

  async function leave(): Promise<void> {
    if (!(await bot.stop(EXIT_GRACE_MS))) throw new Error(`It was still running after ${EXIT_GRACE_MS} ms.`);
  }

  const steps: [rule: string, claim: string, run: () => Promise<void>][] = [
    ['hello', 'starts and says hello', () => bot.start()],
    ['first-move', `makes a legal move in ${game.name}, in time`, () => playOn(match, bot, 0, 1)],
    ['whole-game', 'plays the game out', () => finish(0)],
    ['next-game', `plays another game${match.seats > 1 ? ', in the last seat' : ''}`, playAgain],
    ['exit', 'exits when its input closes', leave],
  ];
  try {
    for (const [rule, claim, run] of steps) {
      try {
        await run();
      } catch (error) {
        if (error instanceof InputError) throw error;
        const { moves } = match.record;
        return yield {
          rule,
          claim,
          failure: {
            detail: messageOf(error),
            seed: match.seed,
            moves,
            log: bot.hasCaughtError ? bot.log + bot.traceback : bot.log,
          },
        };
      }
      yield { rule, claim };
    }
  } finally {
    await bot.stop();
  }
}
