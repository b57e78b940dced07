// The options that are colours, chosen by tapping pegs.
import './colour-fields.css';
import { InputError } from '../../../core/errors.ts';
import type { OptionValue } from '../../../core/options.ts';
import { capitalise } from '../../../core/text.ts';
import {
  COLOURS,
  formatPalette,
  MIN_COLOURS,
  type Palette,
  parsePalette,
  readRules,
  spellCode,
} from '../../../games/mastermind/rules.ts';
import { IconButton } from '../../ui/button.tsx';
import type { OwnFieldProps, OwnFields } from '../../ui/option-fields.tsx';
import { Peg, Pegs } from './board/rows.tsx';

const USUAL = readRules();

/** A link may hold any text. The form says what is wrong with it, and a tap here replaces it. */
function paletteOf(colours: OptionValue | undefined): Palette {
  try {
    return colours === undefined ? USUAL.palette : parsePalette(String(colours));
  } catch (error) {
    if (error instanceof InputError) return USUAL.palette;
    throw error;
  }
}

function PaletteField({ value, onChange }: OwnFieldProps) {
  const palette = paletteOf(value);
  return (
    <fieldset className="field">
      <legend>Colours in play: {palette.length}</legend>
      <div className="peg-choices">
        {COLOURS.map((colour) => {
          const isChosen = palette.includes(colour);
          const changed = COLOURS.filter((other) => (other === colour) !== palette.includes(other));
          return (
            <button
              key={colour.letter}
              type="button"
              aria-label={capitalise(colour.name)}
              aria-pressed={isChosen}
              disabled={changed.length < MIN_COLOURS}
              onClick={() => onChange(formatPalette(changed))}
            >
              <Peg letter={colour.letter} />
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

function CodeField({ field, value = '', values, onChange }: OwnFieldProps) {
  const code = String(value);
  const pegs = Number(values.pegs ?? USUAL.pegs);
  return (
    <fieldset className="field">
      <legend>{field.label}</legend>
      <div className="code-choice">
        <span className="code-picture" role="img" aria-label={spellCode(code) || 'Any'}>
          <Pegs code={code} pegs={Math.max(pegs, code.length)} />
        </span>
        <IconButton
          icon="erase"
          label="Take back a peg"
          disabled={code === ''}
          onClick={() => onChange(code.slice(0, -1) || undefined)}
        />
      </div>
      <div className="peg-choices">
        {paletteOf(values.colours).map(({ letter, name }) => (
          <button
            key={letter}
            type="button"
            aria-label={capitalise(name)}
            disabled={code.length >= pegs || (values.repeats === false && code.includes(letter))}
            onClick={() => onChange(code + letter)}
          >
            <Peg letter={letter} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export const colourFields: OwnFields = { colours: PaletteField, code: CodeField, first: CodeField };
