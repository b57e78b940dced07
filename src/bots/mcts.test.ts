import { describe, expect, it } from 'vitest';
import pig from '../../examples/pig.ts';
import ticTacToe from '../../examples/tic-tac-toe.ts';
import tricks from '../../examples/tricks.ts';
import { Match } from '../core/match.ts';
import { openView } from '../core/view.ts';
import { game2048 } from '../games/2048/rules/game.ts';
import { connectFour } from '../games/connect-four/rules/game.ts';
import { mastermind } from '../games/mastermind/rules/game.ts';
import { createRandomBot } from './levels.ts';
import { createMctsAdvisor, createMctsBot } from './mcts.ts';

const turnOf = (match) => openView(match.game, match.getView());
const random = createRandomBot();

function after(game, moves, options = {}) {
  const match = new Match(game, { seed: 'mcts', options });
  for (const move of moves) match.makeMove(move);
  return match;
}

async function play(game, bots, seed, options = {}) {
  const match = new Match(game, { seed, options });
  while (!match.isOver) match.makeMove(await bots[match.turn].chooseMove(turnOf(match)));
  return match;
}

async function winsAgainstRandom(game, playouts, games, options = {}) {
  let wins = 0;
  for (let index = 0; index < games; index++) {
    const bots = [random, random].with(index % 2, createMctsBot({ playouts }));
    if ((await play(game, bots, `${index}`, options)).getState(index % 2) === 'won') wins++;
  }
  return wins;
}

describe('the bot', () => {
  it.each([0, 1])('loses no line of tic-tac-toe from seat %i', async (seat) => {
    const seen = new Set();
    async function explore(moves) {
      const match = after(ticTacToe, moves);
      if (seen.has(`${match.position}`)) return;
      seen.add(`${match.position}`);
      expect(match.getState(seat), `after ${moves}`).not.toBe('lost');
      const isMine = match.turn === seat && !match.isOver;
      const replies = isMine ? [await createMctsBot().chooseMove(turnOf(match))] : match.getMoves();
      for (const move of replies) await explore([...moves, move]);
    }
    await explore([]);
    expect(seen.size).toBeGreaterThan(50);
  });

  it('beats random at Connect Four', async () => {
    expect(await winsAgainstRandom(connectFour, 100, 20)).toBeGreaterThanOrEqual(19);
  });

  it('beats random with dice, and with hidden cards', async () => {
    expect(await winsAgainstRandom(pig, 60, 40, { goal: 20 })).toBeGreaterThan(24);
    expect(await winsAgainstRandom(tricks, 60, 100)).toBeGreaterThan(58);
  });

  it('plays alone for a score', async () => {
    const score = async (bot) => (await play(game2048, [bot], 'alone', { size: 3 })).getScore();
    expect(await score(createMctsBot({ playouts: 30 }))).toBeGreaterThan(2 * (await score(random)));
  });

  it('breaks a code, and is not swayed by which it is', async () => {
    const bot = createMctsBot({ playouts: 20 });
    const opening = (code) => bot.chooseMove(turnOf(after(mastermind, [], { code })));
    expect(await opening('rrbb')).toBe(await opening('gypo'));
    expect((await play(mastermind, [bot], 'code')).getState()).toBe('won');
  });

  it('copes with 16.7 million moves, stops when time is up, and honours an abort', async () => {
    const turn = turnOf(after(mastermind, [], { pegs: 8, colours: 8 }));
    expect(await createMctsBot().chooseMove({ ...turn, timeMs: 5 })).toHaveLength(8);
    await expect(createMctsBot().chooseMove({ ...turn, signal: AbortSignal.abort('no') })).rejects.toBe('no');
  });
});

describe('the advisor', () => {
  const analyse = (match, budget = {}) => createMctsAdvisor().analyse({ ...turnOf(match), ...budget });

  it('proves a small game, for the seat to move', async () => {
    const { moves } = await analyse(after(ticTacToe, '14259'));
    expect(moves.map(({ move, value, exact }) => [move, value, exact]).slice(0, 2)).toEqual([
      ['6', 1, true],
      ['3', 1, true],
    ]);
    expect(moves.at(-1)).toMatchObject({ value: 0, reason: 'It loses against best play.' });
  });

  it('calls nothing exact that hangs on a die', async () => {
    const { moves } = await analyse(after(pig, [], { goal: 2 }));
    expect(moves).toMatchObject([{ move: 'roll', exact: false }]);
    expect(moves[0].value).toBeCloseTo(6 / 7, 1);
  });

  it('values a move that it is asked to consider, however short the time', async () => {
    const { moves } = await analyse(after(mastermind, []), { consider: ['oooo'], timeMs: 1 });
    expect(moves.map(({ move }) => move)).toContain('oooo');
    for (const { value } of moves) expect(value >= 0 && value <= 1).toBe(true);
  });
});
