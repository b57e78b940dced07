import { plural } from '../../../core/text.ts';
import type { Board, Tableau } from '../rules/board.ts';
import { cardOf, SUITS } from '../rules/card.ts';
import { CELL_LETTERS } from './move-text.ts';

const SLOT_WIDTH = 4;
const EMPTY_SLOT = '--';

const drawRow = (slots: readonly string[]) =>
  slots
    .map((slot) => slot.padEnd(SLOT_WIDTH))
    .join('')
    .trimEnd();

/** The cards as they lie on a table, under the names that standard notation gives their places. */
export function drawTableau({ columns, cells, foundations }: Tableau): string {
  const stacks = SUITS.map((suit) => (foundations[suit] > 0 ? cardOf(foundations[suit], suit) : EMPTY_SLOT));
  const depth = Math.max(...columns.map((column) => column.length));
  const rows = Array.from({ length: depth }, (_, row) => columns.map((column) => column[row] ?? ''));
  return [
    [...CELL_LETTERS.slice(0, cells.length), 'home'],
    [...cells.map((card) => card ?? EMPTY_SLOT), ...stacks],
    [],
    columns.map((_, index) => String(index + 1)),
    ...rows,
  ]
    .map(drawRow)
    .join('\n');
}

export function drawBoard(board: Board): string {
  const moves = plural(board.moveCount, 'move');
  return `${board.deal === undefined ? moves : `Deal ${board.deal}, ${moves}`}\n\n${drawTableau(board)}`;
}
