import { InputError } from '../../../core/errors.ts';
import { parseInteger } from '../../../core/options.ts';
import { checkLength, cleanText, listWords, quote } from '../../../core/text.ts';

export interface Colour {
  /** Stands for the colour in a code. It is the same in every palette. */
  letter: string;
  name: string;
}

/** The colours in play. Their order gives each its digit. */
export type Palette = readonly Colour[];

export const COLOURS: Palette = [
  { letter: 'r', name: 'red' },
  { letter: 'b', name: 'blue' },
  { letter: 'g', name: 'green' },
  { letter: 'y', name: 'yellow' },
  { letter: 'p', name: 'purple' },
  { letter: 'o', name: 'orange' },
  { letter: 'w', name: 'white' },
  { letter: 'v', name: 'violet' },
  { letter: 'k', name: 'black' },
  { letter: 'c', name: 'cyan' },
];

export const MIN_COLOURS = 3;
export const MAX_COLOURS = COLOURS.length;
const PALETTE_LIMIT = 200;

/** The words of a list of colours or pegs, whatever stands between them. */
export function splitWords(text: string): string[] {
  return cleanText(text)
    .toLowerCase()
    .split(/[\s,;/|.+"'()[\]-]+/)
    .filter((word) => word !== '');
}

export function findColour(word: string): Colour | undefined {
  return COLOURS.find(({ letter, name }) => word === letter || word === name);
}

/** "red (r), blue (b) and green (g)" */
export function listColours(palette: Palette): string {
  return listWords(
    palette.map(({ letter, name }) => `${name} (${letter})`),
    'and',
  );
}

function readColours(word: string): Colour[] {
  const colours = findColour(word) ? [findColour(word)] : [...word].map(findColour);
  if (colours.every((colour) => colour !== undefined)) return colours;
  throw new InputError(`There is no colour ${quote(word)}. The colours are ${listColours(COLOURS)}.`);
}

/** Reads a number of colours, or their names or letters. */
export function parsePalette(colours: number | string): Palette {
  const text = String(colours);
  checkLength('A list of colours', text, PALETTE_LIMIT);
  if (!/\p{L}/u.test(text)) {
    return COLOURS.slice(0, parseInteger('The option "colours"', cleanText(text), MIN_COLOURS, MAX_COLOURS));
  }
  const palette = splitWords(text).flatMap(readColours);
  const twice = palette.find((colour, index) => palette.indexOf(colour) !== index);
  if (twice) throw new InputError(`The list of colours has ${twice.name} twice.`);
  if (palette.length < MIN_COLOURS) {
    throw new InputError(`A game needs at least ${MIN_COLOURS} colours, and the list has ${palette.length}.`);
  }
  return palette;
}

/** As records store it: a number for the usual colours in the usual order, and otherwise the names. */
export function formatPalette(palette: Palette): number | string {
  const isUsual = palette.every(({ letter }, index) => letter === COLOURS[index]?.letter);
  return isUsual ? palette.length : palette.map(({ name }) => name).join(',');
}
