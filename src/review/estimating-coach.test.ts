import { expect, it } from 'vitest';
import kuhnPoker from '../../examples/kuhn-poker.ts';
import ticTacToe from '../../examples/tic-tac-toe.ts';
import { createRoads } from '../../test/support/small-games.ts';
import { createMctsAdvisor } from '../bots/mcts.ts';
import { Match } from '../core/match.ts';
import { createEstimatingCoach } from './estimating-coach.ts';
import { reviewMatch } from './review.ts';

function review(game, moves) {
  const match = new Match(game, { seed: 'coach' });
  for (const move of moves) match.makeMove(move);
  return reviewMatch(match, createEstimatingCoach(createMctsAdvisor(), game), { timeMs: 60_000 });
}

it('is exact from the first move of a small game', async () => {
  const { moves } = await review(ticTacToe, '12');
  expect(moves).toMatchObject([
    { exact: true, grade: 'best', standing: 0.5 },
    { exact: true, grade: 'blunder', best: '5', standing: 1 },
  ]);
});

it('counts the chips that a call with a jack throws away', async () => {
  const game = {
    ...kuhnPoker,
    startGame: (_, random) => ({ cards: [random.pick(['queen', 'king']), 'jack'], moves: [] }),
  };
  const { moves, measure } = await review(game, ['bet', 'call']);
  expect(moves[1]).toMatchObject({
    best: 'fold',
    standing: 1,
    reason: expect.stringContaining('score is −2'),
  });
  expect(moves[1].loss).toBeGreaterThanOrEqual(0.25);
  expect(measure).toBe("The first player's expected score");
});

it('charts the first seat whoever moves, and a team as one', async () => {
  const chart = async (won, lost, parts) => {
    const forks = [0, 1].map((seat) => ({ seat, roads: [seat + 1, 3], payoffs: [] }));
    const ends = [won, lost].map((payoffs) => ({ seat: 0, roads: [], payoffs }));
    const { moves } = await review(createRoads([...forks, ...ends], parts), '12');
    return moves.map(({ standing }) => standing);
  };
  expect(await chart([0, 1, 0], [1, 0, 0], { seats: 3 })).toEqual([0, 0]);
  expect(await chart([1, 1], [0, 0], { cooperative: true })).toEqual([1, 1]);
});
