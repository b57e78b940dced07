import { expect, it } from 'vitest';
import { Match } from '../../../../core/match.ts';
import { createRandom } from '../../../../core/random.ts';
import { emptyGrid } from '../../../../games/2048/rules/board.ts';
import { game2048 } from '../../../../games/2048/rules/game.ts';
import { followTiles } from './tiles.ts';

it('keeps a tile’s identity as it slides, and hides a merged pair under their sum', () => {
  const match = new Match(game2048, { seed: 'tiles', options: { board: '2 2 8/0 0 0/0 0 0' } });
  const before = followTiles(match.getBoard());
  match.makeMove('a');
  expect(followTiles(match.getBoard(), before).tiles).toMatchObject([
    { id: 1, column: 0, role: 'spent' },
    { id: 2, column: 0, role: 'spent' },
    { id: 3, column: 1, value: 8, role: 'resting' },
    { id: 4, column: 0, value: 4, role: 'merged' },
    { id: 5, role: 'new' },
  ]);
});

it('always shows the board that it is given, through undos and skipped moves', () => {
  const match = new Match(game2048, { seed: 'tiles' });
  const random = createRandom('tiles');
  let shown = followTiles(match.getBoard());
  while (!match.isOver) {
    if (random.int(5) === 0) match.undo();
    else match.makeMove(random.pick([...match.getMoves()]));
    if (random.int(5) === 0) continue;
    shown = followTiles(match.getBoard(), shown);
    const rows = emptyGrid(4, 4);
    for (const { row, column, value, role } of shown.tiles) if (role !== 'spent') rows[row][column] += value;
    expect(rows).toEqual(match.getBoard().rows);
  }
});
