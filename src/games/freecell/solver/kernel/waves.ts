// A quick try makes a position's moves in waves, the likeliest first. Most positions never come up for a second.
//
//   The card that moves                          to a card   to a cell   to the table
//   loose, over a card that can go home next         0           0            1
//   loose, elsewhere                                 0           1            2
//   at the foot of a column                          0           1
//   in a cell                                        0                        2
//   stacked on a card that can go home next          1           2            2
//   stacked on any other                             3           3            3
//
// Moves home are in wave 0. The table comes from a search for the fewest positions made, on deals above 3,000,000.
import { Board } from './board';
import { Cards, DECK } from './cards';
import { Moves } from './moves';

export const LAST_WAVE: u8 = 3;

export class Waves {
  /** The loose cards of the columns that hold a card that can go home next. */
  @inline private static inTheWay(board: Board): u64 {
    let piles: u64 = 0;
    for (let cards = board.wanted & ~board.away; cards; cards &= cards - 1)
      piles |= board.pile(board.columnOf(Cards.first(cards)));
    return piles & board.loose;
  }

  /** As `Moves.list`, for the moves of one wave. */
  @inline static list(board: Board, wave: i32): i32 {
    const inTheWay = Waves.inTheWay(board);
    if (wave === 0) return Moves.list(board, ~board.stacked, inTheWay, 0, DECK);
    const elsewhere = board.loose ^ inTheWay;
    const onWanted = board.stacked & Cards.children(board.wanted);
    if (wave === 1) return Moves.list(board, onWanted, elsewhere | board.onTable, inTheWay, 0);
    if (wave === 2) return Moves.list(board, 0, onWanted, elsewhere | board.inCells | onWanted, 0);
    const rest = board.stacked ^ onWanted;
    return Moves.list(board, rest, rest, rest, 0);
  }
}
