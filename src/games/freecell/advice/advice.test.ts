import { describe, expect, it } from 'vitest';
import { Match } from '../../../core/match.ts';
import { createRandom } from '../../../core/random.ts';
import { openView } from '../../../core/view.ts';
import { advice } from '../advice.ts';
import { freecell } from '../rules/game.ts';
import { solver } from '../solver.ts';
import { LOST_VALUE } from './advisor.ts';

const { checkWinnable, findLastWinnable } = solver.tasks;
const start = (options) => new Match(freecell, { seed: 'test', options });
const turnOf = (match, index) => openView(freecell, match.getView(index));
const playedOf = (match) => ({ start: match.getPosition(0), moves: match.record.moves });

async function wins(name, options) {
  const match = start(options);
  const bot = advice.bots[name]();
  while (!match.isOver && match.moveCount < 300) match.makeMove(await bot.chooseMove(turnOf(match)));
  return match.getState() === 'won';
}

/** Deal 1 with every cell filled at once, and the verdict on each of its positions. */
async function loseGame() {
  const match = start({ deal: 1 });
  for (const move of ['6S F', '6D F', '3S F', '4C F']) match.makeMove(move);
  const boards = [0, 1, 2, 3, 4].map((count) => match.getPosition(count));
  return { match, verdicts: await Promise.all(boards.map((board) => checkWinnable({ board }))) };
}

describe('the advisor', () => {
  it.each(['off', 'safe'])('wins by one hint after another, with auto-play %s', async (autoplay) => {
    for (const deal of [1, 617, 1941]) {
      const match = start({ deal, autoplay });
      const advisor = advice.createAdvisor();
      for (let left = Number.POSITIVE_INFINITY; !match.isOver; ) {
        const { moves, detail } = await advisor.analyse(turnOf(match));
        expect(detail.length).toBeLessThan(left);
        expect(moves[0].reason).toMatch(/^Move the \w+ of \w+ .+, (to|as|so) .+\.$/);
        left = detail.length;
        match.play([moves[0].move]);
      }
      expect(match.getState()).toBe('won');
    }
  });

  it('values the move that loses, and says when nothing wins', async () => {
    const { match, verdicts } = await loseGame();
    const index = verdicts.lastIndexOf('solved');
    const move = match.record.moves[index];
    const advisor = advice.createAdvisor();
    const { moves } = await advisor.analyse({ ...turnOf(match, index), consider: [move] });
    expect(moves).toMatchObject([
      { value: -moves[0].line.length, exact: false },
      { move, value: LOST_VALUE, exact: true },
    ]);
    expect(await advisor.analyse(turnOf(start({ deal: 11982 })))).toMatchObject({
      summary: 'This position cannot be won.',
      detail: { verdict: 'unsolvable' },
    });
  });

  it('still gives a legal move with no time', async () => {
    const match = start({ deal: 11982 });
    const { moves, detail } = await advice.createAdvisor().analyse({ ...turnOf(match), timeMs: 0 });
    expect([detail.verdict, moves[0].exact]).toEqual(['unknown', false]);
    expect(match.getMoves()).toContain(moves[0].move);
  });
});

describe('hindsight', () => {
  it('finds the last winnable position', async () => {
    const { match, verdicts } = await loseGame();
    expect([verdicts[0], verdicts[4]]).toEqual(['solved', 'unsolvable']);
    expect(await findLastWinnable(playedOf(match))).toEqual({
      moveCount: verdicts.lastIndexOf('solved'),
      exact: true,
    });
  });

  it('finds none in a deal that cannot be won', async () => {
    expect(await findLastWinnable(playedOf(start({ deal: 11982 })))).toEqual({
      moveCount: null,
      exact: true,
    });
  });
});

describe('bots', () => {
  it('win more often level by level, and best always', async () => {
    const counts = [];
    for (const name of ['easy', 'medium', 'hard', 'best']) {
      let count = 0;
      for (let deal = 1; deal <= 16; deal++) count += await wins(name, { deal });
      counts.push(count);
    }
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(counts[0]).toBeLessThan(9);
    expect(counts[3]).toBe(16);
  });

  it('play on legally where there is no win', async () => {
    expect(await wins('best', { deal: 11982 })).toBe(false);
  });
});

describe('prepare', () => {
  const prepare = (options, seed) => solver.prepare(start(options).options, createRandom(seed));

  it('draws a winnable deal even with no cells', async () => {
    expect(await wins('best', await prepare({ cells: 0, winnable: true }, 'none'))).toBe(true);
  });

  it('draws easy deals that a bot wins more often than hard ones', async () => {
    const counts = { easy: 0, hard: 0 };
    for (const difficulty of ['easy', 'hard']) {
      for (const seed of 'abcdefghijklmno')
        counts[difficulty] += await wins('medium', await prepare({ difficulty }, seed));
    }
    expect(counts.easy).toBeGreaterThan(counts.hard + 2);
  });

  it('keeps a deal that was asked for, unless it cannot be won', async () => {
    expect(await prepare({ deal: 617, winnable: true }, '')).toMatchObject({ deal: 617 });
    await expect(prepare({ deal: 11982, winnable: true }, '')).rejects.toThrow('Deal 11982 cannot be won');
  });
});
