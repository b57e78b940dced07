// The second half of reading a board: whether its lines are rows or columns shows in their shape.
import { InputError } from '../../../core/errors.ts';
import { COLUMN_COUNT, dealAcross } from '../rules/board.ts';
import { type Card, DECK } from '../rules/card.ts';
import { type BoardLines, type CardLine, type Word, wordsOf } from './board-lines.ts';

export const LAYOUTS = ['rows', 'columns'] as const;
/** What each line of a typed board is. */
export type Layout = (typeof LAYOUTS)[number];

type Slots = readonly (Word | null)[];
type Columns = Card[][];

/** Seven cards as dealt, and a run from queen to ace on the last. */
const TALLEST_COLUMN = 19;
const FRESH_ROWS = '8,8,8,8,8,8,4';
const FRESH_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6];

const cardsOf = (slots: Slots): Card[] => slots.flatMap((slot) => slot?.card ?? []);
const hasGap = (slots: Slots) =>
  slots.slice(slots.findIndex(Boolean), slots.findLastIndex(Boolean)).includes(null);
/** Whether some lines start further right than others, as rows do when the first column is short. */
const isRagged = (lines: Slots[]) =>
  new Set(lines.map((slots) => slots.findIndex(Boolean)).filter((start) => start >= 0)).size > 1;

function readAsColumns(lines: Slots[]): Columns | undefined {
  if (lines.length > COLUMN_COUNT) return undefined;
  return Array.from({ length: COLUMN_COUNT }, (_, index) => cardsOf(lines[index] ?? []));
}

function readAsRows(lines: Slots[]): Columns | undefined {
  if (lines.length > TALLEST_COLUMN) return undefined;
  // A spreadsheet's table need not start in its first column.
  const margin = Math.max(0, ...lines.map((slots) => slots.length - COLUMN_COUNT));
  if (lines.some((slots) => slots.slice(0, margin).some(Boolean))) return undefined;
  const columns = Array.from({ length: COLUMN_COUNT }, (_, index) =>
    lines.map((slots) => slots[margin + index] ?? null),
  );
  const hangsTogether = (column: Slots) => column.slice(0, wordsOf(column).length).every(Boolean);
  return columns.every(hangsTogether) ? columns.map(cardsOf) : undefined;
}

/** Rows whose gaps are only spaces: each card belongs under the word of the ruler that it overlaps. */
function alignRows(lines: Slots[], ruler: Word[]): Slots[] {
  const overlaps = (one: Word, other: Word) =>
    one.offset < other.offset + other.text.length && other.offset < one.offset + one.text.length;
  const aligned = lines.map((slots) =>
    ruler.map((mark) => wordsOf(slots).find((word) => overlaps(word, mark)) ?? null),
  );
  const keepsAll = aligned.every((slots, row) => cardsOf(slots).join() === cardsOf(lines[row] ?? []).join());
  return ruler.length === COLUMN_COUNT && keepsAll ? aligned : lines;
}

/** Freecell Solver's own format, in which a line is always a column. */
function isSolverFormat({ lines, cells, foundations }: BoardLines): boolean {
  return Boolean(cells ?? foundations) && lines.every(({ hasColon }) => hasColon);
}

/** The layout, where more than the shape of an arbitrary position speaks for it. */
function findLayout(board: BoardLines, rows: Slots[]): Layout | undefined {
  const { lines, header } = board;
  const isNarrow = (line: CardLine) => line.slots.length < COLUMN_COUNT;
  if (isSolverFormat(board) && !header && !lines.some(({ slots }) => slots.includes(null))) return 'columns';
  if (header || rows.some(hasGap) || isRagged(rows)) return 'rows';
  return lines.length === COLUMN_COUNT && lines.every(isNarrow) ? 'columns' : undefined;
}

/** A whole deck on one line, or in the shape of a new deal. */
function readFresh(lines: Slots[], layout: Layout | undefined): Columns | undefined {
  const cards = lines.flatMap(cardsOf);
  const shape = lines.map((slots) => wordsOf(slots).length).join();
  const isOneLine = shape === String(DECK.length);
  if (isOneLine && layout === 'columns') return FRESH_COLUMNS.map((length) => cards.splice(0, length));
  if (isOneLine) return dealAcross(cards);
  if (shape === FRESH_ROWS && layout !== 'columns') return readAsRows(lines) ?? dealAcross(cards);
  return shape === FRESH_COLUMNS.join() && layout !== 'rows' ? readAsColumns(lines) : undefined;
}

export function readColumns(board: BoardLines, layout?: Layout): Columns {
  const lines = board.lines.map(({ slots }) => slots);
  const fresh = readFresh(lines, layout);
  if (fresh) return fresh;
  const rows = lines.some(hasGap) ? lines : alignRows(lines, board.header ?? wordsOf(lines[0] ?? []));
  const readings = { rows: readAsRows(rows), columns: readAsColumns(lines) };
  const fitting = (layout ? [layout] : LAYOUTS).flatMap((name) => (readings[name] ? [readings[name]] : []));
  const [first, second = first] = fitting;
  if (!first) {
    const needs = {
      rows: `rows need at most ${TALLEST_COLUMN} lines of ${COLUMN_COUNT} cards, with no card below a gap`,
      columns: `columns need at most ${COLUMN_COUNT} lines, and this has ${lines.length}`,
    };
    throw new InputError(
      `The board has the wrong shape: ${layout ? needs[layout] : `${needs.rows}; ${needs.columns}`}.`,
    );
  }
  if (JSON.stringify(first) === JSON.stringify(second)) return first;
  const likely = findLayout(board, rows);
  if (likely) return readings[likely] ?? first;
  throw new InputError(
    'The lines of this board could be rows or columns. Say which with --layout rows or --layout columns.',
  );
}
