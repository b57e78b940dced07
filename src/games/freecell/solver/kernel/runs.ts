// A run moves one card at a time, through the empty cells and columns. This is the scheme of ../runs.ts.
import { Board } from './board';
import { Cards, HOME, TABLE } from './cards';
import { Moves } from './moves';

export class Runs {
  /** How many cards at the end of a run must wait in a spare column: none if the cells are enough. */
  @inline static parked(length: i32, cells: i32, columns: i32): i32 {
    return length <= cells + 1 ? 0 : max(1, length - ((cells + 1) << (columns - 1)));
  }

  @inline static spareColumns(board: Board, target: i32): i32 {
    return board.emptyColumns - i32(target === TABLE);
  }

  private static countMoves(length: i32, cells: i32, columns: i32): i32 {
    const parked = Runs.parked(length, cells, columns);
    if (parked === 0) return 2 * length - 1;
    return (
      2 * Runs.countMoves(parked, cells, columns - 1) + Runs.countMoves(length - parked, cells, columns - 1)
    );
  }

  /** The single moves that a move takes. Going home is free, since every solution does that once a card. */
  @inline static price(board: Board, move: i32): i32 {
    const target = Moves.target(move);
    if (target === HOME) return 0;
    const length = 1 + Cards.count(board.over(Moves.card(move)));
    return length === 1 ? 1 : Runs.countMoves(length, board.emptyCells, Runs.spareColumns(board, target));
  }
}
