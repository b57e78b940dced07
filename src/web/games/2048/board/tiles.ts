import { type Board, type Cell, type Grid, slide, tileAt, withTile } from '../../../../games/2048/rules.ts';
export interface Tile extends Cell {
  /** Stays with a tile as it slides, which is what lets the browser animate it. */
  id: number;
  value: number;
  /** A `spent` tile slides under the one that it helped to make, and is gone at the next move. */
  role: 'resting' | 'new' | 'merged' | 'spent';
}

export interface Tiles {
  rows: Grid;
  /** In the order of their ids, so that the document never reorders them. */
  tiles: Tile[];
}

const isAt = (one: Cell, other: Cell) => one.row === other.row && one.column === other.column;

/** The tiles of a board. If it is one move on from `before`, they are the same tiles, moved. */
export function followTiles({ rows, lastMove, newTile }: Board, before?: Tiles): Tiles {
  if (before && rows.join('/') === before.rows.join('/')) return before;
  let id = before?.tiles.at(-1)?.id ?? 0;
  const make = (cell: Cell, role: Tile['role']): Tile => ({
    ...cell,
    id: ++id,
    value: tileAt(rows, cell),
    role,
  });

  const slid = before && lastMove && slide(before.rows, lastMove);
  if (!before || !slid || !newTile || withTile(rows, newTile, 0).join('/') !== slid.rows.join('/')) {
    const cells = rows.flatMap((values, row) =>
      values.flatMap((value, column) => (value ? [{ row, column }] : [])),
    );
    return { rows, tiles: cells.map((cell) => make(cell, 'resting')) };
  }

  const moved = before.tiles.flatMap((tile): Tile[] => {
    const path = tile.role !== 'spent' && slid.paths.find(({ from }) => isAt(from, tile));
    return path ? [{ ...tile, ...path.to, role: path.merges ? 'spent' : 'resting' }] : [];
  });
  const merges = new Set(slid.paths.filter((path) => path.merges).map((path) => path.to));
  return {
    rows,
    tiles: [...moved, ...Array.from(merges, (cell) => make(cell, 'merged')), make(newTile, 'new')],
  };
}
