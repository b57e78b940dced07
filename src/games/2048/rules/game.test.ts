import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IllegalMoveError } from '../../../core/errors.ts';
import { Match } from '../../../core/match.ts';
import { createRandom } from '../../../core/random.ts';
import { formatGrid } from '../notation/board-text.ts';
import { addRandomTile, canSlide, emptyGrid, MOVES, slide } from './board.ts';
import { game2048 } from './game.ts';

const start = (options = {}, seed = 'test') => new Match(game2048, { seed, options });
const tilesOf = (match) => match.getBoard().rows.flat().filter(Boolean);
const ABOUT_TO_WIN = '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0';

describe('sliding', () => {
  it.each([
    [[2, 2, 2, 2], [4, 4, 0, 0], 8],
    [[8, 8, 8, 0], [16, 8, 0, 0], 16],
    [[2, 2, 4, 8], [4, 4, 8, 0], 4],
    [[4, 0, 0, 4], [8, 0, 0, 0], 8],
    [[2, 4, 2, 0], [2, 4, 2, 0], 0],
    [[32768, 32768, 0, 0], [65536, 0, 0, 0], 65536],
  ])('turns %j into %j in every direction', (before, after, points) => {
    const column = (tiles) => tiles.map((tile) => [tile]);
    expect(slide([before], 'a')).toMatchObject({ rows: [after], points });
    expect(slide([before.toReversed()], 'd')).toMatchObject({ rows: [after.toReversed()], points });
    expect(slide(column(before), 'w')).toMatchObject({ rows: column(after), points });
    expect(slide(column(before.toReversed()), 's').rows).toEqual(column(after.toReversed()));
  });

  it('says where each tile went', () => {
    const paths = slide([[2, 0, 2, 4]], 'a').paths.map((path) => [
      path.from.column,
      path.to.column,
      path.merges,
    ]);
    expect(paths).toEqual([
      [0, 0, true],
      [2, 0, true],
      [3, 1, false],
    ]);
  });

  it('allows a move exactly when it changes the board', () => {
    const row = fc.array(fc.constantFrom(0, 2, 4, 8, 16, 32), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 3, maxLength: 4 }), fc.constantFrom(...MOVES), (rows, move) => {
        const slid = slide(rows, move);
        const changed = formatGrid(slid.rows) !== formatGrid(rows);
        expect([canSlide(rows, move), slid.changed]).toEqual([changed, changed]);
      }),
    );
  });
});

describe('a game', () => {
  it('starts with two tiles on a board of the size asked for', () => {
    const match = start({ size: 5, columns: 3 });
    expect(match.getBoard().rows.map((row) => row.length)).toEqual([3, 3, 3, 3, 3]);
    expect(tilesOf(match)).toHaveLength(2);
    expect(() => start({ size: 9 })).toThrow('from 3 to 8');
    expect(() => start({ size: 5, board: ABOUT_TO_WIN })).toThrow('The board is 4 by 4');
  });

  it('draws its tiles as every saved game expects', () => {
    const match = start({}, 'golden');
    const opening = formatGrid(match.getBoard().rows);
    for (let count = 0; count < 40; count++) match.makeMove([...match.getMoves()][0]);
    expect([opening, formatGrid(match.getBoard().rows), match.getScore()]).toMatchInlineSnapshot(`
      [
        "0 2 0 0/2 0 0 0/0 0 0 0/0 0 0 0",
        "2 32 8 4/16 8 8 0/4 2 0 0/2 4 0 2",
        220,
      ]
    `);
  });

  it('makes one new tile in ten a 4', () => {
    const random = createRandom('tiles');
    const draws = Array.from({ length: 5000 }, () => addRandomTile(emptyGrid(1, 1), random).rows[0][0]);
    expect(draws.filter((tile) => tile === 4).length / draws.length).toBeCloseTo(0.1, 1.6);
  });

  it('refuses a move that changes nothing, and marks the new tile after one that does', () => {
    const match = start({ board: '2 4 8/0 0 0/0 0 0' });
    expect(() => match.makeMove('w')).toThrow(new IllegalMoveError('No tile can move up.'));
    expect(() => match.play('north')).toThrow('"north" is not a move');
    expect(match.play(' Down ')).toEqual(['s']);
    const { rows, newTile } = match.getBoard();
    expect(newTile.row).toBeLessThan(2);
    expect([2, 4]).toContain(rows[newTile.row][newTile.column]);
    expect(tilesOf(match)).toHaveLength(4);
  });

  it('is won at 2048, and can then go on with the same tiles', () => {
    const match = start({ board: ABOUT_TO_WIN });
    match.makeMove('a');
    const board = match.getBoard();
    expect([match.getState(), board.score, [...match.getMoves()]]).toEqual(['won', 2048, []]);
    match.amend({ endless: true });
    expect([match.getState(), match.getBoard()]).toEqual(['ongoing', board]);
  });

  it('ends with no move left, as a win only if 2048 was made', () => {
    expect(start({ board: '2 4 2/4 2 4/2 4 1024', endless: true }).getState()).toBe('lost');
    expect(start({ board: '2 4 2/4 2 4/2 4 4096', endless: true }).getState()).toBe('won');
  });

  it.each([
    ['on', true],
    ['off', false],
  ])('with undo %s', (undo, allowed) => {
    const match = start({ board: ABOUT_TO_WIN, undo });
    match.makeMove('s');
    expect(match.undo()).toBe(allowed);
  });
});
