// One line typed beside a real board: feedback, another guess, or both.
import { InputError, messageOf } from '../../../core/errors.ts';
import { quote } from '../../../core/text.ts';
import type { Clue, Code, Feedback, Rules } from '../rules/board.ts';
import { readClue, tryFeedback } from './board-text.ts';
import { readCode } from './move-text.ts';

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
const KEY_PEGS = /^[BRW]+$/;

/** Some lines, such as `rrrr`, could be a guess or feedback. They are refused: a misreading could end the game. */
export function readTypedLine(text: string, rules: Rules): TypedLine {
  if (/[=:]/.test(text)) return fromClue(readClue(text, rules));
  const clue = attempt(() => readClue(text, rules));
  if (!(clue instanceof InputError)) return fromClue(clue);
  const guess = attempt(() => readCode(text, rules));
  if (typeof guess === 'string' && !KEY_PEGS.test(text)) {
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
