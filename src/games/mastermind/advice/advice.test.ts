import { describe, expect, test } from 'vitest';
import { BudgetError, IllegalMoveError } from '../../../core/errors.ts';
import { Match } from '../../../core/match.ts';
import { openView } from '../../../core/view.ts';
import { advice } from '../advice.ts';
import { fitsClue } from '../rules/board.ts';
import { mastermind } from '../rules/game.ts';

const turnOf = (match, budget) => ({ ...openView(mastermind, match.getView()), ...budget });

async function playOut(name, options, seed = 'test', budget = {}) {
  const match = new Match(mastermind, { seed, options });
  const bot = advice.bots[name]();
  while (!match.isOver) match.makeMove(await bot.chooseMove(turnOf(match, budget)));
  return match;
}

function advise(options, moves, budget) {
  const match = new Match(mastermind, { seed: 'test', options });
  for (const move of moves) match.makeMove(move);
  return advice.createAdvisor().analyse(turnOf(match, budget));
}

describe('bots', () => {
  test.each(Object.keys(advice.bots))('%s makes a code and breaks it, opening as told', async (name) => {
    const match = await playOut(name, { seats: 2, colours: 5, guesses: 30, first: 'rrrb' });
    expect(match.result.states).toEqual(['lost', 'won']);
    expect(match.record.moves[1]).toBe('rrrb');
  });

  test('knuth opens rrbb', async () => {
    expect((await playOut('knuth', {})).record.moves[0]).toBe('rrbb');
  });

  test('the levels are clearly spaced', async () => {
    const games = 150;
    const means = [];
    for (const name of ['easy', 'medium', 'hard', 'best']) {
      let total = 0;
      for (let game = 0; game < games; game++)
        total += (await playOut(name, { guesses: 30 }, `${game}`)).moveCount;
      means.push(total / games);
    }
    const [easy, medium, hard, best] = means;
    expect(easy - medium).toBeGreaterThan(1.5);
    expect(medium - hard).toBeGreaterThan(0.7);
    expect(hard - best).toBeGreaterThan(0.15);
  });

  test.each([
    { pegs: 8, colours: 10 },
    { pegs: 8, colours: 8, repeats: false },
    { pegs: 7, colours: 3 },
  ])('best wins at %j', async (options) => {
    expect((await playOut('best', options)).getState()).toBe('won');
  });

  test('a seed gives best the same game', async () => {
    const play = async () => (await playOut('best', { pegs: 5, colours: 6 })).record.moves;
    expect(await play()).toEqual(await play());
  });

  test('best still wins with no time to think, and with a second thread', async () => {
    const options = { pegs: 6, colours: 7, guesses: 30 };
    expect((await playOut('best', options, 'test', { timeMs: 1 })).getState()).toBe('won');
    expect((await playOut('best', options, 'test', { timeMs: 300, threads: 2 })).getState()).toBe('won');
  });

  test('on the last row, best plays a code that fits', async () => {
    const moves = ['rrbb', 'gggg'];
    const [withRoom, onLastRow] = [
      await advise({ code: 'gggo' }, moves),
      await advise({ code: 'gggo', guesses: 3 }, moves),
    ];
    const clues = [
      { guess: 'rrbb', black: 0, white: 0 },
      { guess: 'gggg', black: 3, white: 0 },
    ];
    const fits = ({ moves: [{ move }] }) => clues.every((clue) => fitsClue(move, clue));
    expect([fits(withRoom), fits(onLastRow)]).toEqual([false, true]);
  });

  test('an exact bot refuses a size beyond it', async () => {
    await expect(playOut('optimal', { pegs: 5, colours: 8 })).rejects.toThrow(BudgetError);
  });
});

describe('the advisor', () => {
  test('values an opening by its proved mean', async () => {
    const { moves, detail } = await advise({}, [], { consider: ['ggyy'] });
    expect(moves).toMatchObject([
      { move: 'rrbg', value: -5625 / 1296, exact: true },
      { move: 'ggyy', value: -5702 / 1296, exact: true },
    ]);
    expect(detail.remaining).toBe(1296);
    expect(detail.outlooks.ggyy).toMatchObject({ possible: true, worst: 256, answers: 13, ignores: [] });
  });

  test('names the clue that a guess ignores', async () => {
    const { moves, summary, detail } = await advise({ code: 'gypo' }, ['gggg', 'rrbb'], {
      consider: ['grpo'],
    });
    expect(summary).toBe('108 codes fit. No red or blue; exactly one green.');
    expect(detail.outlooks.grpo.ignores).toEqual([1]);
    expect(moves[1].reason).toContain('rrbb in row 2 would have had 1 black, 0 white, not 0 black, 0 white');
  });

  test.each([[['rrbb']], [['rrbb', 'gypp', 'ygop', 'gyop', 'oypg']]])(
    'a guess made again after %j costs one guess',
    async (played) => {
      const { moves } = await advise({ code: 'gypo' }, played, { consider: ['rrbb'] });
      expect(moves[1]).toMatchObject({
        move: 'rrbb',
        value: expect.closeTo(moves[0].value - 1),
        exact: true,
      });
    },
  );

  test('estimates where it cannot prove', async () => {
    const { moves } = await advise({ pegs: 6, colours: 8 }, ['rrbbgg'], { consider: ['rrrrrr'] });
    expect(moves).toMatchObject([{ exact: false }, { move: 'rrrrrr', exact: false }]);
    expect(moves[0].value).toBeGreaterThan(moves[1].value + 0.3);
  });

  test('finds nothing to choose between codes to make', async () => {
    const { moves } = await advise({ seats: 2 }, [], { consider: ['rrrr'] });
    expect(moves.map(({ value }) => value)).toEqual([0, 0]);
  });

  test('refuses to consider an illegal guess, and honours an abort', async () => {
    await expect(advise({}, [], { consider: ['rrrk'] })).rejects.toThrow(IllegalMoveError);
    await expect(advise({}, [], { signal: AbortSignal.abort(new Error('Stop.')) })).rejects.toThrow('Stop.');
  });
});
