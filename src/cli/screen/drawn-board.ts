import {
  type Arrow,
  type Colour,
  LISTED_MOVES,
  movesOf,
  narrowMoves,
  needsButtons,
  type Picture,
  stepCursor,
} from '../../core/picture.ts';
import { formatPicture, type Spot } from '../../core/picture-text.ts';
import { printable } from '../../core/text.ts';
import { hasColour, paint, swatch } from '../io/output.ts';
import type { Drawn } from '../play/terminal-game.ts';

// Of the terminal's 256 colours.
const TONES: Record<Colour, number> = {
  black: 16,
  white: 231,
  red: 160,
  yellow: 220,
  blue: 26,
  green: 82,
  orange: 208,
  purple: 93,
};
const [FELT, DARK_FELT, WOOD, DARK_WOOD, BRASS, CARD_BACK] = [29, 22, 180, 137, 221, 88];

function paintSign(sign: string, { item, cell }: Spot, isLit: boolean): string {
  const { disc, card, suit, die, text, colour } = item;
  const shown = disc && !text ? sign.replace(/[A-Za-z]/, '●') : sign;
  const tone = disc ?? colour;
  if (isLit) return swatch(shown, TONES[disc ?? 'black'], BRASS);
  if (card === null) return swatch(shown.replaceAll('#', '░'), BRASS, CARD_BACK);
  if (card !== undefined || die !== undefined)
    return swatch(shown, TONES[suit === 'hearts' || suit === 'diamonds' ? 'red' : 'black'], TONES.white);
  if (!cell) return tone ? swatch(shown, TONES[tone], FELT) : paint.bold(shown);
  const isFelt = (cell.surface ?? 'felt') === 'felt';
  const plain = isFelt ? (text || item.move ? BRASS : DARK_FELT) : TONES.black;
  return swatch(
    shown,
    tone ? TONES[tone] : plain,
    isFelt ? FELT : cell.isDark && cell.surface === 'chequered' ? DARK_WOOD : WOOD,
  );
}

/** A game's own picture on the full screen, with a cursor that visits whatever carries a move. */
export class DrawnBoard {
  static readonly keys = 'Arrows choose, Enter plays';
  /** The cursor is on the move nearest to here, so it stays about where it was from turn to turn. */
  #point = { x: 0, y: 0 };
  /** The moves that a first Enter has left, in the picture where it was pressed. */
  #choice: { picture: string; moves: string[] } | undefined;

  draw(drawn: Drawn, isChoosing: boolean): string {
    const { picture, chosen, spots, index } = this.#layOut(drawn);
    const cursor = isChoosing ? spots[index] : undefined;
    const text = formatPicture(picture, (sign, spot) => {
      const isCursor = spot.x === cursor?.x && spot.y === cursor.y;
      const isChosen = isChoosing && movesOf(spot.item).some((move) => chosen.includes(move));
      const shown = isCursor ? `>${sign.slice(1, -1)}<` : isChosen ? `{${sign.slice(1, -1)}}` : sign;
      return hasColour ? paintSign(shown, spot, isCursor) : shown;
    });
    const moves = cursor ? narrowMoves(chosen, cursor.item) : [];
    const effect = moves.length === 1 ? `Enter plays ${moves[0]}` : 'Enter chooses this';
    return `${text}\n${moves.length > 0 ? paint.dim(printable(effect)) : ''}`;
  }

  /** Returns the move that the key makes, if any. */
  press(key: Arrow | 'enter', drawn: Drawn): string | undefined {
    const { chosen, spots, index } = this.#layOut(drawn);
    const spot = spots[key === 'enter' ? index : stepCursor(spots, index, key)];
    if (!spot) return undefined;
    this.#point = spot;
    if (key !== 'enter') return undefined;
    const moves = narrowMoves(chosen, spot.item);
    this.#choice = moves.length > 1 ? { picture: JSON.stringify(drawn.picture), moves } : undefined;
    return moves.length === 1 ? moves[0] : undefined;
  }

  #layOut({ picture: own, otherMoves }: Drawn) {
    const chosen = this.#choice?.picture === JSON.stringify(own) ? this.#choice.moves : [];
    const buttons = needsButtons(own, chosen) ? chosen : otherMoves.length < LISTED_MOVES ? otherMoves : [];
    const picture: Picture =
      buttons.length > 0 ? [...own, { row: buttons.map((move) => ({ text: move, move })) }] : own;
    const spots: Spot[] = [];
    formatPicture(picture, (sign, spot) => {
      if (movesOf(spot.item).length > 0) spots.push(spot);
      return sign;
    });
    const distances = spots.map(({ x, y }) => Math.hypot(x - this.#point.x, 2 * (y - this.#point.y)));
    return { picture, chosen, spots, index: distances.indexOf(Math.min(...distances)) };
  }
}
