import { createContext, Script } from 'node:vm';
import { messageOf } from '../core/errors.ts';
import { type Game, take } from '../core/game.ts';
import { type Rule, Violation } from './failure.ts';

/** Of a longer list of moves, only the start is read. */
export const MAX_LISTED_MOVES = 2000;

// A script's time limit also cuts short whatever the script calls. Nothing else can stop a loop in this thread.
const caller = new Script('work()');
const context = createContext({});

/** Calls a game's functions, and notices if they throw, hang or change their arguments. */
export class Probe {
  readonly game: Game;
  readonly #timeoutMs: number;
  #running = 'options.resolve';

  constructor(game: Game, timeoutMs: number) {
    this.game = game;
    this.#timeoutMs = timeoutMs;
  }

  /** Does the work under the time limit. */
  guard<Value>(work: () => Value): Value {
    context.work = work;
    try {
      return caller.runInContext(context, { timeout: this.#timeoutMs });
    } catch (error) {
      if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      throw new Violation('hang', `${this.#running} did not return within ${this.#timeoutMs} ms.`);
    }
  }

  /** `data` is the arguments to watch. If the function throws, it has broken `rule`. */
  call<Value>(name: string, data: unknown[], use: () => Value, rule: Rule = 'contract'): Value {
    const before = JSON.stringify(data);
    let outcome: { value: Value } | { error: unknown };
    this.#running = name;
    try {
      outcome = { value: use() };
    } catch (error) {
      outcome = { error };
    }
    if (JSON.stringify(data) !== before) {
      throw new Violation('pure', `${name} changed what it was given. Change a copy instead.`);
    }
    if ('value' in outcome) return outcome.value;
    throw new Violation(rule, `${name} threw: ${messageOf(outcome.error)}`);
  }

  /** One more than the limit shows that the list goes on. */
  listMoves(position: unknown): string[] {
    const moves = this.call('getMoves', [position], () =>
      take(this.game.getMoves(position), MAX_LISTED_MOVES + 1),
    );
    const odd = moves.findIndex((move) => typeof move !== 'string');
    if (odd < 0) return moves;
    throw new Violation('contract', `getMoves must list strings, and it listed a ${typeof moves[odd]}.`);
  }

  getBoard(position: unknown, seat: number | null): unknown {
    return this.call('getBoard', [position], () => this.game.getBoard(position, seat));
  }
}
