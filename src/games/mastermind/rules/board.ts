import type { Random } from '../../../core/random.ts';
import type { Palette } from './palette.ts';

export const MIN_PEGS = 3;
export const MAX_PEGS = 8;

/** A colour's letter for each peg: `rrbb`. */
export type Code = string;

/** What makes a code legal. */
export interface Rules {
  pegs: number;
  palette: Palette;
  repeats: boolean;
}

export interface Feedback {
  /** Pegs of the right colour in the right place. */
  black: number;
  /** Pegs of the right colour in another place. */
  white: number;
}

/** A guess with its answer: one row of the board. */
export interface Clue extends Feedback {
  guess: Code;
}

/** The code is being made or broken, or the game has ended with it broken or unbroken. */
export type Stage = 'making' | 'breaking' | 'broken' | 'unbroken';

export interface Board extends Rules {
  /** The guesses so far, with the winning one. */
  rows: Clue[];
  /** How many rows there are, used or not. */
  guesses: number;
  stage: Stage;
  /** Its maker always sees it, and everyone does once the game is over. */
  code?: Code;
}

export type Move = Code;

export interface Position extends Rules {
  guesses: number;
  /** The code breaker's seat. In a game for two, the maker has seat 0. */
  breaker: number;
  /** Null until the maker has moved. */
  code: Code | null;
  rows: Clue[];
}

/** Each peg of the code answers for at most one peg of the guess. */
export function scoreGuess(code: Code, guess: Code): Feedback {
  const unclaimed = [...code];
  let black = 0;
  let shared = 0;
  for (const [peg, letter] of [...guess].entries()) {
    if (letter === code[peg]) black++;
    const claimed = unclaimed.indexOf(letter);
    if (claimed < 0) continue;
    unclaimed[claimed] = '';
    shared++;
  }
  return { black, white: shared - black };
}

export function fitsClue(code: Code, clue: Clue): boolean {
  const { black, white } = scoreGuess(code, clue.guess);
  return black === clue.black && white === clue.white;
}

/** The letters that may follow the start of a code. */
function nextLetters({ palette, repeats }: Rules, start: string): string[] {
  return palette.map(({ letter }) => letter).filter((letter) => repeats || !start.includes(letter));
}

/** Every code, lowest first by the palette's order. */
export function* listCodes(rules: Rules, start = ''): Generator<Code> {
  for (const letter of nextLetters(rules, start)) {
    if (start.length + 1 === rules.pegs) yield start + letter;
    else yield* listCodes(rules, start + letter);
  }
}

export function countCodes({ pegs, palette, repeats }: Rules): number {
  let count = 1;
  for (let peg = 0; peg < pegs; peg++) count *= palette.length - (repeats ? 0 : peg);
  return count;
}

/** One draw for each peg, from the left. That is part of the record format. */
export function drawCode(rules: Rules, random: Random): Code {
  let code = '';
  while (code.length < rules.pegs) code += random.pick(nextLetters(rules, code));
  return code;
}

export const isLastRow = ({ rows, guesses }: Board): boolean => rows.length === guesses - 1;
