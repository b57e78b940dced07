import type { Board, Disc } from '../../../games/connect-four/rules.ts';
import { hasColour, paint, swatch } from '../../io/output.ts';
import type { TerminalBoard } from '../terminal-board.ts';

const FRAME = 25;
const DISCS = {
  0: { text: '·', ink: 111, ground: FRAME },
  1: { text: 'X', ink: 231, ground: 160 },
  2: { text: 'O', ink: 16, ground: 220 },
};

const widthOf = (board: Board) => board.rows[0]?.length ?? 0;

function drawDisc(disc: Disc, [before, after] = '  '): string {
  const { text, ink, ground } = DISCS[disc];
  return swatch(`${before}${text}${after}`, ink, ground);
}

function marksAt({ winningLine, lastMove }: Board, row: number, column: number): string | undefined {
  if (winningLine.some((cell) => cell.row === row && cell.column === column)) return '[]';
  return lastMove?.row === row && lastMove.column === column ? '()' : undefined;
}

export const board: TerminalBoard<Board> = {
  keys: '← → choose a column, ↓ or Enter drops',
  firstCursor: (board) => Math.floor(widthOf(board) / 2),

  draw(board, cursor, habits) {
    const bar = hasColour ? swatch(' ', FRAME, FRAME) : '|';
    const rows = board.rows.map((discs, row) => {
      const cells = discs.map((disc, column) => drawDisc(disc, marksAt(board, row, column)));
      return bar + cells.join(bar) + bar;
    });
    const held = cursor === undefined ? '' : ' '.repeat(4 * cursor + 1) + drawDisc(board.turn === 0 ? 1 : 2);
    const first = habits?.zeroBased ? 0 : 1;
    const numbers = Array.from({ length: widthOf(board) }, (_, column) => String(column + first).padStart(3));
    return [held, ...rows, paint.dim(numbers.join(' '))].join('\n');
  },

  press(key, board, cursor) {
    if (key === 'left') return { cursor: Math.max(0, cursor - 1) };
    if (key === 'right') return { cursor: Math.min(widthOf(board) - 1, cursor + 1) };
    return key === 'up' ? {} : { move: String(cursor + 1) };
  },
};
