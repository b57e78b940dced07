// A picture's size in units, each the side of a grid's cell, so that it can be scaled to fit the table.
import type { Picture, PictureGrid, PictureItem, PictureRow } from '../../../core/picture.ts';

export interface Size {
  width: number;
  height: number;
}

/** These are the sizes that picture.css draws. */
const GAP = 0.3;
const LINE = 0.5;
const LETTER = 0.17;
const FRAME = 0.2;
const NAMED_FRAME = 0.4;
/** A row wraps beyond this. */
const MOST_WIDTH = 9.4;
/** Without a grid, a picture counts as this large at least, so that a lone card does not fill the table. */
const LEAST = { width: 5.6, height: 6.5 };

function measureThing({ disc, card, die, chips, counter, text, move }: PictureItem): Size {
  if (card !== undefined) return { width: 1.5, height: 2.13 };
  if (die !== undefined) return { width: 1.5, height: 1.5 };
  if (chips !== undefined) return { width: 1.3, height: 1.3 };
  if (counter !== undefined) return { width: 2.1, height: 0.95 };
  if (disc || text === undefined) return { width: 1, height: 1 };
  const width = text.length * LETTER;
  return move === undefined ? { width, height: 0.9 } : { width: Math.max(2, width + 0.9), height: 0.9 };
}

function measureRow({ row, label }: PictureRow): Size {
  const sizes = row.map((item) => {
    const { width, height } = measureThing(item);
    return item.label
      ? { width: Math.max(width, item.label.length * LETTER), height: height + LINE }
      : { width, height };
  });
  let [lines, used, width] = [1, -GAP, 0];
  for (const size of sizes) {
    if (used > 0 && used + GAP + size.width > MOST_WIDTH) [lines, used] = [lines + 1, -GAP];
    used += GAP + size.width;
    width = Math.max(width, used);
  }
  const tallest = Math.max(0.9, ...sizes.map(({ height }) => height));
  return { width, height: lines * (tallest + GAP) - GAP + (label ? LINE : 0) };
}

export const widthOf = ({ grid }: PictureGrid) => Math.max(1, ...grid.map(({ length }) => length));
export const frameOf = ({ columns, rows }: PictureGrid) => (columns || rows ? NAMED_FRAME : FRAME);

export function measure(picture: Picture): Size {
  const sizes = picture.map((part) => {
    if (typeof part === 'string') return undefined;
    if ('row' in part) return measureRow(part);
    return { width: widthOf(part) + 2 * frameOf(part), height: part.grid.length + 2 * frameOf(part) };
  });
  const hasGrid = picture.some((part) => typeof part !== 'string' && 'grid' in part);
  const width = Math.max(hasGrid ? 0 : LEAST.width, ...sizes.map((size) => size?.width ?? 0));
  const heights = picture.map((part, index) =>
    typeof part === 'string'
      ? LINE * Math.max(1, Math.ceil((part.length * LETTER) / width))
      : (sizes[index]?.height ?? 0),
  );
  return {
    width,
    height: Math.max(
      hasGrid ? 0 : LEAST.height,
      heights.reduce((sum, height) => sum + height + GAP, 0),
    ),
  };
}
