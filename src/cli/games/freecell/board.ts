import { plural } from '../../../core/text.ts';
import {
  type Board,
  type Card,
  CELL_LETTERS,
  cardOf,
  isRed,
  SUIT_SYMBOLS,
  SUITS,
  suitOf,
} from '../../../games/freecell/rules.ts';
import { paint, swatch } from '../../io/output.ts';
import type { TerminalBoard } from '../terminal-board.ts';

const CARD_WIDTH = 4;
const [RED_INK, BLACK_INK, CARD_FACE] = [160, 16, 255];

function drawCard(card: Card): string {
  return swatch(
    ` ${card.charAt(0)}${SUIT_SYMBOLS[suitOf(card)]} `,
    isRed(card) ? RED_INK : BLACK_INK,
    CARD_FACE,
  );
}

const drawSlot = (mark = ' ') => paint.dim(`[ ${mark}]`);
const drawLabel = (label: string) => paint.dim(` ${label}`.padEnd(CARD_WIDTH));

export const board: TerminalBoard<Board> = {
  draw({ columns, cells, foundations, deal, moveCount }) {
    const stacks = SUITS.map((suit) =>
      foundations[suit] > 0 ? drawCard(cardOf(foundations[suit], suit)) : drawSlot(SUIT_SYMBOLS[suit]),
    );
    const depth = Math.max(1, ...columns.map((column) => column.length));
    const rows = Array.from({ length: depth }, (_, row) =>
      columns.map(({ [row]: card }) => {
        if (card) return drawCard(card);
        return row === 0 ? drawSlot() : ' '.repeat(CARD_WIDTH);
      }),
    );
    const count = `${deal === undefined ? '' : `Deal ${deal}, `}${plural(moveCount, 'move')}`;
    return [
      [...[...CELL_LETTERS.slice(0, cells.length)].map(drawLabel), paint.dim(` h: home            ${count}`)],
      [...cells.map((card) => (card ? drawCard(card) : drawSlot())), ...stacks],
      [],
      columns.map((_, index) => drawLabel(String(index + 1))),
      ...rows,
    ]
      .map((slots) => slots.join(' '))
      .join('\n');
  },
};
