import { InputError, messageOf } from '../../../core/errors.ts';
import { type OptionSchema, type OptionValue, resolveOptions } from '../../../core/options.ts';
import { readCode } from '../notation/move-text.ts';
import { type Code, MAX_PEGS, MIN_PEGS, type Rules } from './board.ts';
import { formatPalette, parsePalette } from './palette.ts';

export const MAX_GUESSES = 30;

/** The options that say which codes exist. */
export interface Size {
  pegs: number;
  /** How many of the usual colours, or their names with commas between. */
  colours: number | string;
  repeats: boolean;
}

export interface Options extends Size {
  guesses: number;
  /** With two, seat 0 makes the code and seat 1 breaks it. */
  seats: number;
  /** The code, in place of a random one or the code maker's move. */
  code?: Code;
  /** The bots' opening guess. */
  first?: Code;
}

export function rulesOf({ pegs, colours, repeats }: Size): Rules {
  return { pegs, palette: parsePalette(colours), repeats };
}

function readCodeOption(name: 'code' | 'first', value: OptionValue | undefined, rules: Rules) {
  // A form sends an empty field as empty text.
  if (value === undefined || String(value).trim() === '') return {};
  try {
    return { [name]: readCode(String(value), rules, name === 'code' ? 'code' : 'guess') };
  } catch (error) {
    throw new InputError(`The option "${name}" cannot be used. ${messageOf(error)}`);
  }
}

export const optionSchema: OptionSchema<Options> = {
  fields: {
    pegs: { kind: 'integer', label: 'Pegs', min: MIN_PEGS, max: MAX_PEGS, default: 4 },
    colours: { kind: 'text', label: 'Colours: 3 to 10, or their names', default: '6' },
    guesses: { kind: 'integer', label: 'Guesses', min: 1, max: MAX_GUESSES, default: 12 },
    repeats: { kind: 'flag', label: 'Repeated colours', default: true },
    seats: { kind: 'integer', label: 'Players', min: 1, max: 2, default: 1 },
    code: { kind: 'text', label: 'The code to break' },
    first: { kind: 'text', label: "The bots' opening guess" },
  },

  resolve(values) {
    const rules = rulesOf(values as unknown as Size);
    const { pegs, palette, repeats } = rules;
    if (!repeats && palette.length < pegs) {
      throw new InputError(
        `Without repeats, ${pegs} pegs need at least ${pegs} colours, not ${palette.length}.`,
      );
    }
    return {
      pegs,
      colours: formatPalette(palette),
      guesses: Number(values.guesses),
      repeats,
      seats: Number(values.seats),
      ...readCodeOption('code', values.code, rules),
      ...readCodeOption('first', values.first, rules),
    };
  },
};

/** Checks a size as a caller gives it, and fills in the standard game's values. */
export function readRules({ pegs, colours, repeats }: Partial<Size> = {}): Rules {
  return rulesOf(resolveOptions({ name: 'Mastermind', options: optionSchema }, { pegs, colours, repeats }));
}

export function readFirst(first: string | undefined, rules: Rules): Code | undefined {
  return readCodeOption('first', first, rules).first;
}
