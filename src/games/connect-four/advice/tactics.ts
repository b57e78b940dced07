// The short threats behind a move, found from the plain rules, so that a reason can name and show them.
import {
  type Cell,
  drop,
  landingRow,
  linesThrough,
  openColumns,
  opponentOf,
  type Position,
  type Seat,
} from '../rules/board.ts';

export type TacticKind =
  | 'wins'
  | 'ignores-threat'
  | 'allows-win-above'
  | 'two-threats'
  | 'blocks'
  | 'allows-two-threats'
  | 'threatens';

/** An empty cell where a seat's disc would win. */
export interface Threat {
  seat: Seat;
  cell: Cell;
  /** The line that it would complete, with the cell itself. */
  line: Cell[];
}

export interface Tactic {
  kind: TacticKind;
  /** Those that the move completes, makes, blocks or allows. */
  threats: Threat[];
  /** The opponent's move that punishes it, counted from 0. */
  answer?: number;
}

function threatAt(position: Position, seat: Seat, cell: Cell): Threat[] {
  const line = position.rows[cell.row]?.[cell.column] === 0 ? linesThrough(position, cell, seat) : [];
  return line.length > 0 ? [{ seat, cell, line }] : [];
}

/** Both seats' threats, playable or not. */
export function findThreats(position: Position): Threat[] {
  const cells = position.rows.flatMap((discs, row) => discs.map((_, column) => ({ row, column })));
  return cells.flatMap((cell) => [...threatAt(position, 0, cell), ...threatAt(position, 1, cell)]);
}

function playableThreats(position: Position, seat: Seat): Threat[] {
  return openColumns(position).flatMap((column) =>
    threatAt(position, seat, { row: landingRow(position, column), column }),
  );
}

/** The columns that win now, or else those that block, or else all. Even a lost game is played with a block. */
export function listUrgentColumns(position: Position): number[] {
  const urgent = [position.turn, opponentOf(position.turn)].map((seat) => playableThreats(position, seat));
  return (
    urgent.find((threats) => threats.length > 0)?.map(({ cell }) => cell.column) ?? openColumns(position)
  );
}

/** The threats that must be met next, with any that meeting them would open. */
function pressingThreats(position: Position, seat: Seat): Threat[] {
  return playableThreats(position, seat).flatMap((threat) => [
    threat,
    ...threatAt(position, seat, { ...threat.cell, row: threat.cell.row - 1 }),
  ]);
}

/** A move of the side to move after which it has two threats, and the other side no win. */
function findFork(position: Position): Tactic | undefined {
  for (const answer of openColumns(position)) {
    const next = drop(position, answer);
    const threats = pressingThreats(next, position.turn);
    if (threats.length > 1 && playableThreats(next, next.turn).length === 0) {
      return { kind: 'allows-two-threats', threats, answer };
    }
  }
  return undefined;
}

/** The most pressing thing that a move does or allows. Null for a quiet move. */
export function findTactic(position: Position, column: number): Tactic | null {
  const mover = position.turn;
  const opponent = opponentOf(mover);
  const cell = { row: landingRow(position, column), column };
  const next = drop(position, column);
  if (next.winner !== null) return { kind: 'wins', threats: threatAt(position, mover, cell) };

  const blocked = threatAt(position, opponent, cell);
  const allowed = playableThreats(next, opponent);
  const ignored = allowed.filter((threat) => threat.cell.column !== column);
  if (ignored[0]) return { kind: 'ignores-threat', threats: ignored, answer: ignored[0].cell.column };
  if (allowed.length > 0) return { kind: 'allows-win-above', threats: allowed, answer: column };

  const made = pressingThreats(next, mover);
  if (made.length > 1) return { kind: 'two-threats', threats: made };
  if (blocked.length > 0) return { kind: 'blocks', threats: blocked };
  return findFork(next) ?? (made.length > 0 ? { kind: 'threatens', threats: made } : null);
}
