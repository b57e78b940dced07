// Clues as people read them off a real board.
import { InputError, messageOf } from '../../../core/errors.ts';
import { checkLength, cleanText, dropComments, quote } from '../../../core/text.ts';
import type { Clue, Code, Feedback, Rules } from '../rules/board.ts';
import { MAX_GUESSES } from '../rules/options.ts';
import { readCode, spellCode } from './move-text.ts';

const CLUE_LIMIT = 300;
export const CLUES_LIMIT = 10_000;

const BLACK = 'blacks?|bulls?|reds?|[br●]';
const WHITE = 'whites?|cows?|[w○]';
const GAP = '[\\s,;/]';
const TWO_COUNTS = new RegExp(`^(\\d+)(?:${GAP}+|[-.])(\\d+)$|^(\\d)(\\d)$`);
const KEY_PEGS = new RegExp(`(?:(\\d+)\\s*)?(?:(${BLACK})|${WHITE})${GAP}*(?:and\\s+)?`, 'gy');
const NOTHING = /^(0|-|none|nothing)$/;

function readCounts(text: string): Feedback | undefined {
  if (NOTHING.test(text)) return { black: 0, white: 0 };
  const counts = TWO_COUNTS.exec(text);
  if (counts) return { black: Number(counts[1] ?? counts[3]), white: Number(counts[2] ?? counts[4]) };
  const pegs = [...text.matchAll(KEY_PEGS)];
  if (pegs.length === 0 || pegs.map(([whole]) => whole).join('') !== text) return undefined;
  // A set has red key pegs or black ones, so `rrbb` can only be a guess.
  const initials = pegs.map(([, , black]) => black?.[0]);
  if (initials.includes('r') && initials.includes('b')) return undefined;
  const feedback = { black: 0, white: 0 };
  for (const [, count = 1, black] of pegs) feedback[black ? 'black' : 'white'] += Number(count);
  return feedback;
}

/** "1 black, 2 white" */
export const describeFeedback = ({ black, white }: Feedback): string => `${black} black, ${white} white`;

export const describeClue = (clue: Clue): string => `${spellCode(clue.guess)}: ${describeFeedback(clue)}`;

/** Refuses feedback that no guess can get. */
export function checkFeedback({ black, white }: Feedback, pegs: number): Feedback {
  if (![black, white].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new InputError('The counts of black and white must be whole numbers, from 0 up.');
  }
  const subject = `${black} black and ${white} white cannot happen with ${pegs} pegs`;
  if (black + white > pegs) throw new InputError(`${subject}: each peg counts only once.`);
  if (black === pegs - 1 && white === 1) {
    throw new InputError(`${subject}: with ${black} in place, the last has nowhere else to go.`);
  }
  return { black, white };
}

/** Undefined if the text is not feedback at all. Feedback that cannot happen is refused. */
function tryFeedback(text: string, pegs: number): Feedback | undefined {
  checkLength('A clue', text, CLUE_LIMIT);
  const plain = cleanText(text)
    .toLowerCase()
    .replace(/["'()[\]]/g, '');
  const counts = readCounts(plain.replace(/[\s,;.]+$/, '').trim());
  return counts && checkFeedback(counts, pegs);
}

/** Reads `1,2`, `1 2`, `1b2w`, `BWW` or `1 black, 2 white`. `R` means black. */
export function readFeedback(text: string, pegs: number): Feedback {
  const feedback = tryFeedback(text, pegs);
  if (feedback) return feedback;
  throw new InputError(
    `${quote(text.trim())} is not feedback. Give black and then white, as 1,2 or 1b2w or BWW, or 0 for none.`,
  );
}

/** A guess and its feedback, with `=` or `:` between them or, where that is clear, only a space. */
function splitClue(text: string, rules: Rules): [guess: string, feedback: string] {
  const sign = /=>?|:|->|→/.exec(text);
  if (sign) return [text.slice(0, sign.index), text.slice(sign.index + sign[0].length)];
  for (const { index } of text.matchAll(/[\s,;]+/g)) {
    try {
      readCode(text.slice(0, index), rules);
      return [text.slice(0, index), text.slice(index).replace(/^[\s,;]+/, '')];
    } catch {
      // The guess may go on after this gap.
    }
  }
  // A bad guess is the likelier fault, and the more useful to hear of.
  readCode(text.replace(/[\s,;]+\d+[\s,;]+\d+$/, ''), rules);
  throw new InputError('A clue is a guess and its feedback, such as rrbb=1,0, and this has no feedback.');
}

export function readClue(text: string, rules: Rules): Clue {
  checkLength('A clue', text, CLUE_LIMIT);
  const [guess, feedback] = splitClue(cleanText(text).trim(), rules);
  return { guess: readCode(guess, rules), ...readFeedback(feedback, rules.pegs) };
}

/** `rrbb=1,0` */
export const formatClue = ({ guess, black, white }: Clue): string => `${guess}=${black},${white}`;

/** Checks clues, typed or as objects, and names the first that cannot be used. */
export function readClues(clues: readonly (Clue | string)[], rules: Rules): Clue[] {
  if (!Array.isArray(clues)) throw new InputError('The clues must be a list.');
  if (clues.length > MAX_GUESSES) {
    throw new InputError(`A board can have at most ${MAX_GUESSES} clues, and this has ${clues.length}.`);
  }
  return clues.map((clue: Clue | string, index) => {
    try {
      if (typeof clue === 'string') return readClue(clue, rules);
      return { guess: readCode(String(clue?.guess), rules), ...checkFeedback(clue, rules.pegs) };
    } catch (error) {
      const text = typeof clue === 'string' ? `, ${quote(clue.trim())},` : '';
      throw new InputError(`Clue ${index + 1}${text} cannot be used. ${messageOf(error)}`);
    }
  });
}

/** The clues in some text: one a line, or several on a line if each is one word, as in `rrbb=1,0 rgyy=0,2`. */
export function splitClues(text: string): string[] {
  checkLength('A list of clues', text, CLUES_LIMIT);
  return dropComments(cleanText(text))
    .split('\n')
    .flatMap((line) => (line.split('=').length > 2 ? line.trim().split(/[\s;]+(?=[^\s;=]+\s*=)/) : [line]))
    .filter((line) => /[^\s,;]/.test(line));
}

// One line typed beside a real board: feedback, another guess, or both.

export interface TypedLine {
  guess?: Code;
  feedback?: Feedback;
}

function attempt<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const fromClue = ({ guess, ...feedback }: Clue): TypedLine => ({ guess, feedback });

/** Key pegs in capitals, such as `BBBB`, are always feedback. */
const CAPITAL_KEY_PEGS = /^[BRW]+$/;

/** Some lines, such as `rrrr`, could be a guess or feedback. They are refused: a misreading could end the game. */
export function readTypedLine(text: string, rules: Rules): TypedLine {
  if (/[=:]/.test(text)) return fromClue(readClue(text, rules));
  const clue = attempt(() => readClue(text, rules));
  if (!(clue instanceof InputError)) return fromClue(clue);
  const guess = attempt(() => readCode(text, rules));
  if (typeof guess === 'string' && !CAPITAL_KEY_PEGS.test(text)) {
    const rival = attempt(() => tryFeedback(text, rules.pegs));
    if (!rival || rival instanceof InputError) return { guess };
    throw new InputError(
      `${quote(text)} could be feedback or a guess. For the feedback, type ${rival.black},${rival.white}. ` +
        `For the guess, add its feedback, as in ${guess}=1,0.`,
    );
  }
  const feedback = tryFeedback(text, rules.pegs);
  if (feedback) return { feedback };
  if (typeof guess === 'string') return { guess };
  throw new InputError(
    `${quote(text)} is not feedback, such as 1,2 or 1b2w or BWW, and not a guess. ${messageOf(clue)}`,
  );
}
