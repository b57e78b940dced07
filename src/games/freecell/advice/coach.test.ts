import { expect, it } from 'vitest';
import { playBots } from '../../../../test/support/bot-game.ts';
import { judge } from '../../../../test/support/review.ts';
import { createRandom } from '../../../core/random.ts';
import { checkWinnable, solve } from '../solver/solve.ts';
import { createPuzzle } from './puzzle.ts';

it('finds the one move that lost the game, and grades none after it', async () => {
  const options = { deal: 617 };
  const match = await playBots('freecell', ['random'], { seed: 'lost', options, maxMoves: 60 });
  const { moves, accuracy, moments } = await judge('freecell', match.record.moves, { options });
  const [fatal, ...others] = moves.filter(({ grade }) => grade === 'blunder');
  const verdictAt = (index) => checkWinnable({ board: match.getPosition(index) });
  expect([await verdictAt(fatal.index), await verdictAt(fatal.index + 1)]).toEqual(['solved', 'unsolvable']);
  expect([others, fatal.exact, moments.includes(fatal.index)]).toEqual([[], true, true]);
  expect(new Set(moves.slice(fatal.index + 1).map(({ loss }) => loss))).toEqual(new Set([null]));
  expect(accuracy[0]).toBeLessThanOrEqual(50);
});

it('charges a move that can be taken back no more than there and back', async () => {
  const { moves } = await judge('freecell', ['TC F', '6S 7D', '6S F', '6S 7D'], { options: { deal: 1 } });
  expect(moves[2].loss).toBeLessThanOrEqual(0.16);
  expect(moves[2].loss + moves[3].loss).toBeGreaterThan(0);
});

it('blames no move in a deal that cannot be won', async () => {
  const { accuracy, moves } = await judge('freecell', ['KC F'], { options: { deal: 11982 } });
  expect([accuracy, moves[0].loss]).toEqual([[100], null]);
});

it('sets a winnable deal, with the length of a real solution as its par', async () => {
  const { options, par } = await createPuzzle(createRandom('puzzle'), 'medium');
  expect((await solve(options)).moves).toHaveLength(par);
});
