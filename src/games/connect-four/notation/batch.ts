// A file of positions: a list of moves on each line, or grids with blank lines between them.
import { cleanText } from '../../../core/text.ts';
import { STANDARD } from '../rules/board.ts';
import { WIDEST_UNSPACED } from './move-text.ts';
import { isGrid, type Notation } from './position-text.ts';

/** In bytes. */
export const BATCH_LIMIT = 16_000_000;

/** Moves of several digits and then a score, as in Pascal Pons' test sets. */
const BENCHMARK_LINE = /^"?(\d{2,})"?[\s,;]+"?[+-]?\d+"?$/;

export interface BatchItem {
  /** Where it starts, counted from 1. */
  line: number;
  text: string;
}

function splitParagraphs(lines: string[]): BatchItem[][] {
  const paragraphs: BatchItem[][] = [[]];
  for (const [index, text] of lines.entries()) {
    if (text.trim().startsWith('#')) continue;
    if (/[^ ]/.test(text)) paragraphs.at(-1)?.push({ line: index + 1, text });
    else paragraphs.push([]);
  }
  return paragraphs;
}

function dropScore(text: string, { columns = STANDARD.columns }: Notation): string {
  // On a wide board `10 4` is two moves.
  return (columns > WIDEST_UNSPACED ? undefined : BENCHMARK_LINE.exec(text.trim())?.[1]) ?? text;
}

/** Blank lines, and those that start with `#`, are skipped. */
export function splitBatch(text: string, notation: Notation): BatchItem[] {
  const join = (items: BatchItem[]) => items.map((item) => item.text).join('\n');
  const asGrid = (items: BatchItem[]) => [{ line: items[0]?.line ?? 1, text: join(items) }];
  const paragraphs = splitParagraphs(cleanText(text).split('\n'));
  // A lone grid may have blank lines within it.
  const everything = paragraphs.flat();
  const isLoneGrid =
    everything.length <= (notation.rows ?? STANDARD.rows) + 1 && isGrid(join(everything), notation);
  if (isLoneGrid && !everything.some((item) => isGrid(item.text, notation))) return asGrid(everything);

  return paragraphs.flatMap((items) => {
    const isOneGrid = isGrid(join(items), notation) && !items.some((item) => isGrid(item.text, notation));
    if (isOneGrid) return asGrid(items);
    return items
      .filter((item) => item.text.trim() !== '')
      .map(({ line, text }) => ({ line, text: dropScore(text, notation) }));
  });
}
