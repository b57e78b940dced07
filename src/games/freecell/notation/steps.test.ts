import { expect, it } from 'vitest';
import { dealCards } from '../rules/board.ts';
import { isWon, moveCard } from '../rules/moves.ts';
import { solve } from '../solver/solve.ts';
import { parseMove } from './move-text.ts';
import { groupSteps } from './report.ts';

it('writes a step in words and in standard notation', () => {
  const steps = groupSteps(dealCards(1), ['3D F', '2C F', 'AC S']);
  expect(steps.map(({ words, standard }) => [words, standard])).toEqual([
    ['Move the three of diamonds to a free cell', '6a'],
    ['Move the two of clubs to a free cell', '6b'],
    ['Move the ace of clubs home', '6h'],
  ]);
});

it('groups runs, and its standard notation plays the game out', async () => {
  let runs = 0;
  for (let deal = 1; deal <= 40; deal++) {
    const cells = 3 + (deal % 6);
    const start = dealCards(deal, cells);
    const { moves } = await solve({ deal, cells, effort: 'fast' });
    const steps = groupSteps(start, moves);
    expect(steps.flatMap((step) => step.moves)).toEqual(moves);
    const end = steps.reduce(
      (board, { standard }) => parseMove(standard, board).reduce(moveCard, board),
      start,
    );
    expect(isWon(end), `deal ${deal}`).toBe(true);
    runs += steps.filter(({ words }) => words.includes('the run of')).length;
  }
  expect(runs).toBeGreaterThan(20);
});
