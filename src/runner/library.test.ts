import { expect, it } from 'vitest';
import ticTacToe from '../../examples/tic-tac-toe.ts';
import { gameIds } from '../catalog/catalog.ts';
import { InputError } from '../core/errors.ts';
import { Match } from '../core/match.ts';
import { openView } from '../core/view.ts';
import { createAdvisor, createBot } from './library.ts';
import { loadGame } from './load.ts';

const turnOf = (match) => openView(match.game, match.getView());

it.each([...gameIds, ticTacToe.id])('gives %s a bot and an advisor whose moves are legal', async (id) => {
  const game = id === ticTacToe.id ? ticTacToe : await loadGame(id);
  const match = new Match(game, { seed: 'library' });
  const bot = await createBot(game, 'Easy');
  match.makeMove(await bot.chooseMove(turnOf(match)));
  const { moves } = await (await createAdvisor(game)).analyse({ ...turnOf(match), timeMs: 100 });
  match.makeMove(moves[0].move);
  expect([bot.name, match.moveCount]).toEqual(['easy', 2]);
});

it("has a built-in game's own bots, which a variant of it lacks", async () => {
  const mastermind = await loadGame('mastermind');
  const knuth = await createBot(mastermind, 'knuth');
  expect(await knuth.chooseMove(turnOf(new Match(mastermind)))).toBe('rrbb');
  const refusal = createBot({ ...mastermind }, 'knuth');
  await expect(refusal).rejects.toThrow(InputError);
  await expect(refusal).rejects.toThrow(
    'The bot must be random, mcts, easy, medium, hard or best, not "knuth".',
  );
});
