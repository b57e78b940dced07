import {
  discOf,
  drop,
  landingRow,
  openColumns,
  type Position,
  sizeOf,
  startPosition,
} from '../rules/board.ts';

/** Real games need a few hundred. */
const MAX_DEAD_ENDS = 20_000;

/** Columns whose play leads to a position, or undefined if none are found. */
export function findMoveOrder(goal: Position): number[] | undefined {
  const deadEnds = new Set<string>();

  function extend(position: Position): number[] | undefined {
    const landings = (goal.rows[0] ?? []).map((_, column) => landingRow(position, column));
    const due = landings.map((row, column) => goal.rows[row]?.[column] ?? 0);
    if (due.every((disc) => disc === 0)) return [];
    const key = landings.join();
    if (deadEnds.has(key) || deadEnds.size > MAX_DEAD_ENDS) return undefined;
    // Tall columns first, so that no column is left to be filled on its own at the end.
    const toFill = (column: number) => (landings[column] ?? 0) - landingRow(goal, column);
    const columns = openColumns(position).filter((column) => due[column] === discOf(position.turn));
    for (const column of columns.sort((a, b) => toFill(b) - toFill(a))) {
      const rest = extend(drop(position, column));
      if (rest) return [column, ...rest];
    }
    deadEnds.add(key);
    return undefined;
  }

  return extend(startPosition(sizeOf(goal)));
}
