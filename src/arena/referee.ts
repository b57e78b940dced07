import { randomMoveOf } from '../core/defaults.ts';
import { messageOf } from '../core/errors.ts';
import type { Game, State } from '../core/game.ts';
import { Match } from '../core/match.ts';
import { createRandom } from '../core/random.ts';
import type { GameRecord } from '../core/record.ts';
import { quote } from '../core/text.ts';
import { openView } from '../core/view.ts';
import { hostBot } from '../runner/hosted-bot.ts';
import { loadBot, loadGame, loadSolver } from '../runner/load.ts';
import { isModulePath } from '../runner/modules.ts';
import { ProgramBot } from '../runner/program-bot.ts';
import { type Fixture, fixturesOf, type Plan } from './plan.ts';

const OPENING_TRIES = 20;
/** Time for a program to tidy up once its input is closed. */
const EXIT_GRACE_MS = 500;

/** How one bot fared in one game. */
export interface Showing {
  bot: number;
  state: State;
  score: number;
  turns: number;
  ms: number;
  forfeit?: string;
}

export interface PlayedGame {
  seed: string;
  moves: number;
  /** One a seat. */
  showings: Showing[];
  record?: GameRecord;
}

/**
 * Plays rounds, one game at a time. Built-in bots think in this thread, with no cost for a move's journey.
 * Users' bots think in processes, which last from game to game.
 */
export class Referee {
  readonly #plan: Plan;
  readonly #keepsRecords: boolean;
  readonly #programs: (ProgramBot | undefined)[];

  constructor(plan: Plan, keepsRecords: boolean) {
    this.#plan = plan;
    this.#keepsRecords = keepsRecords;
    this.#programs = plan.bots.map((name) =>
      isModulePath(name) ? hostBot(plan.game, name, plan.timeoutMs) : undefined,
    );
  }

  async playRound(round: number): Promise<PlayedGame[]> {
    const played: PlayedGame[] = [];
    for (const fixture of fixturesOf(this.#plan, round)) played.push(await this.#play(fixture));
    return played;
  }

  async close(): Promise<void> {
    await Promise.all(this.#programs.map((program) => program?.stop(EXIT_GRACE_MS)));
  }

  async #play({ seed, bots }: Fixture): Promise<PlayedGame> {
    const plan = this.#plan;
    const match = await this.#deal(await loadGame(plan.game), seed);
    const players = await Promise.all(
      bots.map(async (index) => ({
        bot: this.#programs[index] ?? (await loadBot(plan.game, plan.bots[index] ?? '')),
        showing: { bot: index, state: 'ongoing', score: 0, turns: 0, ms: 0 } as Showing,
      })),
    );
    while (!match.isOver && match.moveCount < plan.maxMoves) {
      const player = players[match.turn];
      if (!player) throw new Error(`${plan.gameName} gave the turn to seat ${match.turn}, which it lacks.`);
      const { bot, showing } = player;
      const view = match.getView();
      // Otherwise two copies of a bot would mirror each other within a pair, and always come out level.
      if (plan.seats === 2) view.seed += showing.bot;
      let move: string | undefined;
      try {
        if (bot instanceof ProgramBot) await bot.start();
        const start = performance.now();
        move = await bot.chooseMove(Object.assign(openView(match.game, view), { timeMs: plan.timeMs }));
        showing.ms += performance.now() - start;
        showing.turns++;
        match.makeMove(move);
      } catch (error) {
        const offence = move === undefined ? '' : `It played the illegal move ${quote(String(move))}. `;
        showing.forfeit = offence + messageOf(error);
        match.end('forfeit', view.seat, showing.forfeit);
        if (bot instanceof ProgramBot && move === undefined) await bot.stop();
      }
    }
    if (!match.isOver) match.end('move-limit');

    const showings = players.map(({ bot, showing }, seat) => {
      if (bot instanceof ProgramBot) bot.endGame(match.getState(seat));
      return { ...showing, state: match.getState(seat), score: match.getScore(seat) };
    });
    match.annotate({ players: bots.map((index) => plan.names[index] ?? '') });
    return { seed, moves: match.moveCount, showings, ...(this.#keepsRecords && { record: match.record }) };
  }

  /** A match with its opening played. An opening never ends the game. */
  async #deal(game: Game, seed: string): Promise<Match> {
    const plan = this.#plan;
    const prepared = await (await loadSolver(plan.game))?.prepare?.(plan.options, createRandom(seed));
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
}
