import type { Range } from '../core/advice.ts';
import { type Game, playsForOf, STATE_SCORES, scoreOf, seatsOf } from '../core/game.ts';
import { sum } from '../core/sum.ts';

/** What each seat plays for. Every generic search reads it here. */
export class Payoffs {
  readonly seats: number;
  readonly isScore: boolean;
  /** One player, or several who cooperate. */
  readonly isTeam: boolean;
  /** Whether one seat's result settles everybody's, so that nothing can improve on a move that wins. */
  readonly isWinOrLose: boolean;
  /** For scores, it grows with those that are seen. */
  readonly range: Range;
  readonly #game: Game;

  constructor(game: Game, options: object) {
    this.#game = game;
    this.seats = seatsOf(game, options);
    this.isScore = playsForOf(game, options) === 'score';
    this.isTeam = this.seats === 1 || game.cooperative === true;
    this.isWinOrLose = !this.isScore && (this.isTeam || this.seats === 2);
    this.range = this.isScore ? { low: Infinity, high: -Infinity } : { low: 0, high: 1 };
  }

  isOver(position: unknown): boolean {
    return this.#game.getState(position, 0) !== 'ongoing';
  }

  /** One for each seat. The members of a team all get its mean. */
  at(position: unknown): number[] {
    const payoffs: number[] = [];
    for (let seat = 0; seat < this.seats; seat++) payoffs.push(this.#payoffOf(position, seat));
    if (this.isTeam) payoffs.fill(sum(payoffs) / this.seats);
    this.range.low = Math.min(this.range.low, ...payoffs);
    this.range.high = Math.max(this.range.high, ...payoffs);
    return payoffs;
  }

  /** Where `isWinOrLose`: what one seat's value is to another. */
  convert(value: number, from: number, to: number): number {
    return this.isTeam || from === to ? value : 1 - value;
  }

  #payoffOf(position: unknown, seat: number): number {
    if (this.isScore) return scoreOf(this.#game, position, seat);
    const state = this.#game.getState(position, seat);
    if (state !== 'ongoing') return STATE_SCORES[state];
    return this.isTeam ? STATE_SCORES.drawn : 1 / this.seats;
  }
}
