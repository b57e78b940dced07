import type { Budget } from './budget.ts';
import type { Random } from './random.ts';
import type { Turn } from './view.ts';

export interface Advice<Move extends string = string> {
  move: Move;
  /** For the seat to move, in the game's own unit. Higher is better. */
  value: number;
  /** True only when the value is proved. */
  exact: boolean;
  /** A sentence for the player. */
  reason: string;
  /** How play would go on, starting with this move. */
  line?: Move[];
}

export interface Analysis<Move extends string = string, Detail = unknown> {
  /** Best first. A game with very many moves gives only the leading ones. */
  moves: Advice<Move>[];
  /** A sentence on the position as a whole. */
  summary: string;
  /** What only this game's boards show, such as the number of codes left. */
  detail?: Detail;
}

/** The lowest and highest values, which bring any game's scores to the range 0 to 1. */
export interface Range {
  low: number;
  high: number;
}

/** Where a value lies in its range, from 0 to 1. */
export function scale(value: number, { low, high }: Range): number {
  return high > low ? Math.max(0, Math.min(1, (value - low) / (high - low))) : 0.5;
}

/** The generic advisor's detail: what the review needs besides the values, in their unit. */
export interface Prospects {
  range: Range;
  /** The first seat's value after each of the moves, in their order. */
  firstValues: number[];
}

export interface AdviceBudget<Move extends string = string, Detail = unknown>
  extends Budget<Analysis<Move, Detail>> {
  /** Moves that must be given a value even if they are not among the best, such as the one played. */
  consider?: Move[];
}

/** A game's expert. It is made for one game, and may remember its plan. */
export interface Advisor<
  Position = unknown,
  Board = unknown,
  Move extends string = string,
  Options extends object = object,
  Detail = unknown,
> {
  /** Never fails for want of time: it falls back on estimates. */
  analyse(
    turn: Turn<Position, Board, Move, Options> & AdviceBudget<Move, Detail>,
  ): Promise<Analysis<Move, Detail>>;
}

/** A move that was made, with all that its maker could know. */
export interface Moment<
  Position = unknown,
  Board = unknown,
  Move extends string = string,
  Options extends object = object,
> extends Turn<Position, Board, Move, Options> {
  move: Move;
  /** The mover's board after the move. It shows their luck, and must play no part in the verdict on their skill. */
  after: Board;
  /** The number, from 0, of the gesture that it is part of. Its player saw no board between a gesture's moves. */
  gesture: number;
  /** Whether the game made it, at the end of a gesture. Nobody is to blame for it. */
  isAutomatic: boolean;
}

export interface Verdict<Move extends string = string> {
  /** The advisor's move. It is the move that was made, if there is none better. */
  best: Move;
  /** How much the move gave up, from 0 to 1. Null leaves it out of the accuracy, as when nothing could be done. */
  loss: number | null;
  /** A move that alone lost a game for one. It weighs as much as all the others together. */
  isDecisive?: boolean;
  /** True only when the verdict is proved. */
  exact: boolean;
  /** One sentence on why. */
  reason: string;
  /** Something else worth knowing, such as the clue that a guess ignored. */
  remark?: string;
  /** Points towards the better move without naming it. */
  nudge?: string;
  /** How play could have gone, starting with the better move. */
  line?: Move[];
  /** The move, the best and the line as a person would type them, in a game where that may stand for several moves. */
  asTyped?: { move: Move; best: Move; line?: Move[] };
  /** How much better than expected the move turned out, in the game's own unit, and that in words. */
  luck?: { amount: number; text: string };
  /** Where the game stands after the move, from 0 to 1, for the chart. */
  standing: number;
}

/** Turns a game's analysis into verdicts on the moves that were made. */
export interface Coach<
  Position = unknown,
  Board = unknown,
  Move extends string = string,
  Options extends object = object,
> {
  /** What `standing` measures. */
  measure: string;
  /**
   * One verdict for each of a game's consecutive moves, in order. `timeMs` is for each move.
   * A gesture takes the worst verdict among the moves that its player chose.
   */
  judge(
    moments: readonly Moment<Position, Board, Move, Options>[],
    budget: Budget<never>,
  ): AsyncIterable<Verdict<Move>>;
}

/** The least loss of each grade. A move that gives up nothing is `best`, and any other is at least `good`. */
export const LOSS = { inaccuracy: 0.1, mistake: 0.25, blunder: 0.5 } as const;

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A challenge that the game's solver has verified. */
export interface Puzzle {
  /** These three replay to the position where it starts. */
  options: object;
  seed: string;
  moves: string[];
  /** What to do, in words that give nothing away. */
  task: string;
  /** In a puzzle of one move, the only right one. */
  solution?: { move: string; reason: string };
  /** In a whole game, the moves that the solver took to win it. */
  par?: number;
}

/** It reads no clock, so the same generator gives the same puzzle on every machine. */
export type PuzzleMaker = (random: Random, level: Level) => Promise<Puzzle>;
