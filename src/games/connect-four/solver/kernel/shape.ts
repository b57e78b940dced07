// Any board of up to 64 cells, with lines of any length. Columns follow each other with no spare bits,
// so each direction has a mask of the cells from which a whole line stays on the board.
//
//    3  7 11 15 19     4 rows by 5 columns
//    2  6 10 14 18
//    1  5  9 13 17
//    0  4  8 12 16

export let rows = 0;
export let columns = 0;
let connect = 0;
let bottom: u64 = 0;
let upStarts: u64 = 0;
let acrossStarts: u64 = 0;
let risingStarts: u64 = 0;
let fallingStarts: u64 = 0;

function findStarts(rowStep: i32, columnStep: i32): u64 {
  let starts: u64 = 0;
  for (let cell = 0; cell < rows * columns; cell++) {
    const lastRow = (cell % rows) + rowStep * (connect - 1);
    const lastColumn = cell / rows + columnStep * (connect - 1);
    if (lastRow >= 0 && lastRow < rows && lastColumn < columns) starts |= u64(1) << cell;
  }
  return starts;
}

export function setShape(rowCount: i32, columnCount: i32, lineLength: i32): void {
  rows = rowCount;
  columns = columnCount;
  connect = lineLength;
  bottom = 0;
  for (let column = 0; column < columns; column++) bottom |= u64(1) << (column * rows);
  upStarts = findStarts(1, 0);
  acrossStarts = findStarts(0, 1);
  risingStarts = findStarts(1, 1);
  fallingStarts = findStarts(-1, 1);
}

export class Shape {
  @inline static playable(empty: u64): u64 {
    return empty & (bottom | ~(empty << 1));
  }

  /** The empty cells where one more disc would complete a line. */
  @inline static threats(discs: u64, empty: u64): u64 {
    const straight = Shape.nearlyFull(discs, upStarts, 1) | Shape.nearlyFull(discs, acrossStarts, rows);
    const rising = Shape.nearlyFull(discs, risingStarts, rows + 1);
    return (straight | rising | Shape.nearlyFull(discs, fallingStarts, rows - 1)) & empty;
  }

  /** The moves that do not let the opponent, who has these threats, win at once. */
  @inline static safeMoves(empty: u64, threats: u64): u64 {
    const playable = Shape.playable(empty);
    const forced = playable & threats;
    if (forced & (forced - 1)) return 0;
    return (forced ? forced : playable) & ~((threats & ~bottom) >> 1);
  }

  /** The cells of the lines that lack at most one disc. */
  @inline private static nearlyFull(discs: u64, starts: u64, step: u64): u64 {
    let lackNone = starts;
    let lackOne = starts;
    for (let index = 0, shifted = discs; index < connect; index++, shifted >>= step) {
      lackOne = (lackOne & shifted) | lackNone;
      lackNone &= shifted;
    }
    let cells: u64 = 0;
    for (let index = 0; lackOne && index < connect; index++, lackOne <<= step) cells |= lackOne;
    return cells;
  }
}
