import { type Board, widthOf } from '../rules/board.ts';

/** How a picture or a sentence refers to the players and the columns. */
export interface Names {
  /** By seat. */
  players: readonly [string, string];
  firstColumn: number;
}

export const USUAL_NAMES: Names = { players: ['X', 'O'], firstColumn: 1 };

/** The winning line is in brackets, and the columns are numbered underneath. */
export function formatBoard(board: Board, { players, firstColumn } = USUAL_NAMES): string {
  const symbols = ['.', ...players];
  const isWinning = (row: number, column: number) =>
    board.winningLine.some((cell) => cell.row === row && cell.column === column);
  const rows = board.rows.map((discs, row) =>
    discs.map((disc, column) => (isWinning(row, column) ? `[${symbols[disc]}]` : ` ${symbols[disc]} `)),
  );
  const numbers = Array.from(
    { length: widthOf(board) },
    (_, column) => `${String(column + firstColumn).padStart(2)} `,
  );
  return [...rows, numbers].map((cells) => cells.join('').trimEnd()).join('\n');
}
