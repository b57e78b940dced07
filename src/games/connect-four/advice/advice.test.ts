import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { minimax, play, playCarefully } from '../../../../test/support/connect-four.ts';
import { Match } from '../../../core/match.ts';
import { openView } from '../../../core/view.ts';
import { advice } from '../advice.ts';
import { drop, sizeOf } from '../rules/board.ts';
import { connectFour } from '../rules/game.ts';
import { lookAhead } from '../solver/look-ahead.ts';
import { solver } from '../solver.ts';

const { solve } = solver.tasks;

const turnAt = (position, seed = 'a') =>
  openView(connectFour, { options: sizeOf(position), seat: position.turn, board: position, position, seed });
const analyse = (position, budget) => advice.createAdvisor().analyse({ ...turnAt(position), ...budget });
const choose = (name, position, seed) => advice.bots[name]().chooseMove(turnAt(position, String(seed)));
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('solve', () => {
  it('gives each column as it becomes known, then the verdict and a line to the end', async () => {
    const known = [];
    const onProgress = ({ details }) => known.push(details.filter((column) => column.exact).length);
    const solution = await solve({ position: '32751571231557' }, { onProgress });
    expect(solution).toMatchObject({ score: -3, exact: true, columns: [-4, -3, -3, -5, -5, -9, -4] });
    expect(solution.summary).toBe("X is to move, and loses to O's 19th disc if both play perfectly.");
    expect([...new Set(known)]).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(solution.line).toHaveLength(2 * 19 - 14);
    expect(play(solution.moves + solution.line.join('')).winner).toBe(1);
  });

  it('has null for a full column, and scores a finished game', async () => {
    expect((await solve({ position: '4444443355' })).columns[3]).toBeNull();
    expect(await solve({ position: '1212121' })).toMatchObject({
      score: -18,
      summary: 'X has won.',
      line: [],
    });
  });

  it('counts discs on a board with an odd number of cells', async () => {
    const size = { rows: 5, columns: 5 };
    expect((await solve({ ...size, position: '121212', scoreOnly: true })).summary).toContain(
      'X is to move, and wins with its 4th disc',
    );
    expect((await solve({ ...size, position: '1212125', scoreOnly: true })).summary).toContain(
      'O is to move, and wins with its 4th disc',
    );
  });

  it('marks an estimate on a board beyond 64 cells, but proves what is in sight', async () => {
    const size = { rows: 9, columns: 9 };
    const open = await solve({ ...size, position: '55' }, { timeMs: 20 });
    expect(open.exact).toBe(false);
    expect(open.summary).toContain('This is an estimate.');
    expect(open.columns.every((score) => Math.abs(score) < 1)).toBe(true);
    const won = await solve({ ...size, position: '121212', scoreOnly: true }, { timeMs: 20 });
    expect(won).toMatchObject({ exact: true, score: 38 });
  });
});

describe('the lookahead', () => {
  it('calls exact only what a minimax confirms', () => {
    let proved = 0;
    for (const seed of seeds(60)) {
      const position = playCarefully(seed, 5 + (seed % 6));
      const seen = new Map();
      for (const { column, score } of lookAhead(position, { plies: 6 }).filter(({ exact }) => exact)) {
        expect(score).toBe(0 - minimax(drop(position, column), seen));
        proved++;
      }
    }
    expect(proved).toBeGreaterThan(60);
  });
});

describe('the advisor', () => {
  it.each([
    ['121212', '1', 'wins', 'Wins now.'],
    ['44444417171', '1', 'blocks', 'Must block: X would win here.'],
    ['44444417171', '2', 'ignores-threat', 'Leaves X a win in column 1.'],
    ['4444443311', '5', 'two-threats', 'Makes two threats, in columns 2 and 6.'],
    ['44444433777', '7', 'allows-two-threats', 'Lets X make two threats by playing column 2.'],
    ['444444557676', '3', 'allows-win-above', 'Would let O win above it.'],
  ])('after %s says that %s %s', async (moves, move, kind, reason) => {
    const { moves: advice, detail } = await analyse(play(moves));
    expect(advice.find((one) => one.move === move).reason).toContain(reason);
    expect(detail.columns[move - 1].tactic.kind).toBe(kind);
  });

  it('puts the best first, and gives lines for it and for the moves to consider', async () => {
    const { moves, detail } = await analyse(play('274552224131661'), { consider: ['7'] });
    expect(moves.map(({ value }) => value)).toEqual(moves.map(({ value }) => value).sort((a, b) => b - a));
    expect(moves.every(({ exact }) => exact)).toBe(true);
    expect(detail).toMatchObject({ score: 0, exact: true });
    expect(moves.filter(({ line }) => line?.length > 1).map(({ line }) => line[0])).toEqual([
      moves[0].move,
      '7',
    ]);
  });

  it('still advises when there is no time', async () => {
    const { moves } = await analyse(play('12121', { rows: 7, columns: 8, connect: 4 }), { timeMs: 0 });
    expect(moves).toHaveLength(8);
    expect(moves[0]).toMatchObject({ move: '1', exact: false });
  });
});

describe('the bots', () => {
  it.each(['easy', 'medium', 'hard', 'best'])('%s takes a win in one and blocks one', async (name) => {
    for (const seed of seeds(5)) {
      expect(await choose(name, play('121212'), seed)).toBe('1');
      expect(await choose(name, play('44444417171'), seed)).toBe('1');
    }
  });

  it('best keeps the exact score', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const position = playCarefully(seed, 11);
        const move = await choose('best', position, seed);
        expect(0 - minimax(drop(position, move - 1))).toBe(minimax(position));
      }),
      { numRuns: 20 },
    );
  });

  it('best varies among equal moves', async () => {
    const moves = await Promise.all(seeds(12).map((seed) => choose('best', play('32751571231557'), seed)));
    expect(new Set(moves)).toEqual(new Set(['2', '3']));
  });

  it.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('%s takes at least 7 points in 10 from %s', async (stronger, weaker) => {
    const games = 10;
    let points = 0;
    for (const seed of seeds(games)) {
      const match = new Match(connectFour, { seed: String(seed) });
      while (!match.isOver) {
        const name = match.turn === seed % 2 ? stronger : weaker;
        match.makeMove(await advice.bots[name]().chooseMove(openView(connectFour, match.getView())));
      }
      points += match.getScore(seed % 2);
    }
    expect(points / games).toBeGreaterThanOrEqual(0.7);
  });
});
