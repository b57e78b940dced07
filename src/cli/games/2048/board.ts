import { formatCount } from '../../../core/text.ts';
import type { Board } from '../../../games/2048/rules.ts';
import { hasColour, paint, swatch } from '../../io/output.ts';
import type { TerminalBoard } from '../terminal-board.ts';

/** By the tile's power of two. The first is an empty cell, and the last serves all larger tiles. */
const GROUNDS = [238, 255, 230, 216, 209, 203, 160, 222, 221, 220, 214, 208, 93];
const DARK_GROUNDS = [238, 160, 93];
const NARROWEST_CELL = 7;
/** Taller boards get flat tiles, to fit a terminal of 24 lines. */
const MOST_TALL_ROWS = 4;
const MOVES = { up: 'w', left: 'a', down: 's', right: 'd' };

function drawCell(tile: number, text: string, width: number): string {
  const ground = GROUNDS[tile === 0 ? 0 : Math.min(Math.log2(tile), GROUNDS.length - 1)] ?? 0;
  const centred = text.padStart((width + text.length) >> 1).padEnd(width);
  return swatch(centred, DARK_GROUNDS.includes(ground) ? 231 : 16, ground);
}

export const board: TerminalBoard<Board> = {
  keys: 'Arrows or w a s d slide',
  letterMoves: { letters: Object.values(MOVES).join(''), words: Object.keys(MOVES) },

  draw({ rows, score }) {
    const width = Math.max(NARROWEST_CELL, ...rows.flat().map((tile) => String(tile).length + 2));
    const drawLine = (row: readonly number[], label: (tile: number) => string) =>
      row.map((tile) => drawCell(tile, label(tile), width)).join(' ');
    const lines = rows.flatMap((row) => {
      const numbers = drawLine(row, (tile) => (tile === 0 ? '·' : String(tile)));
      const margin = drawLine(row, () => '');
      return hasColour && rows.length <= MOST_TALL_ROWS ? [margin, numbers, margin] : [numbers];
    });
    return [`Score ${paint.bold(formatCount(score))}`, ...lines].join('\n');
  },

  press: (key) => (key === 'enter' ? {} : { move: MOVES[key] }),
};
