// A plain minimax over the rules, which the kernels are checked against.
import { createRandom } from '../../src/core/random.ts';
import {
  countEmpty,
  drop,
  openColumns,
  STANDARD,
  startPosition,
} from '../../src/games/connect-four/rules/board.ts';

export const play = (moves, size = STANDARD) =>
  [...moves].reduce((position, move) => drop(position, move - 1), startPosition(size));

export function minimax(position, seen = new Map()) {
  if (position.winner !== null) return -Math.ceil((countEmpty(position) + 1) / 2);
  const key = position.rows.join();
  if (!seen.has(key)) {
    const children = openColumns(position).map((column) => drop(position, column));
    const wins = children.filter((child) => child.winner !== null);
    const scores = (wins.length > 0 ? wins : children).map((child) => 0 - minimax(child, seen));
    seen.set(key, scores.length > 0 ? Math.max(...scores) : 0);
  }
  return seen.get(key);
}

/** A game of random moves that do not lose at once, stopped with this many empty cells and no win in one. */
export function playCarefully(seed, emptyCount, size = STANDARD) {
  const random = createRandom(String(seed));
  const hasWin = (position) => openColumns(position).some((column) => drop(position, column).winner !== null);
  for (;;) {
    let position = startPosition(size);
    while (position && countEmpty(position) > emptyCount) {
      const from = position;
      const column = random.shuffle(openColumns(from)).find((candidate) => !hasWin(drop(from, candidate)));
      position = column === undefined ? undefined : drop(from, column);
    }
    if (position) return position;
  }
}
