import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import pig from '../../examples/pig.ts';
import ticTacToe from '../../examples/tic-tac-toe.ts';
import { kuhn, measureExploitability, observe } from '../../test/support/best-response.ts';
import { createChomp, createNim, createRoads, createSealed } from '../../test/support/small-games.ts';
import { Match } from '../core/match.ts';
import { openView } from '../core/view.ts';
import { listOutcomes } from './chance.ts';
import { Expert } from './expert.ts';
import { createBestBot, createMctsAdvisor, createMctsBot } from './mcts.ts';
import { solveTurn } from './solve.ts';

function turnAfter(game, moves = [], seed = 'expert', options = {}) {
  const match = new Match(game, { seed, options });
  for (const move of moves) match.makeMove(move);
  return openView(game, match.getView());
}

const solve = (game, moves = []) => solveTurn(turnAfter(game, moves));
const end = (...payoffs) => ({ seat: 0, roads: [], payoffs });
const fork = (seat, ...roads) => ({ seat, roads, payoffs: [] });
const winners = ({ values }) => Object.keys(values).filter((move) => values[move] === 1);

async function countMoves(game, create, moves, times) {
  const counts = {};
  for (let seed = 0; seed < times; seed++) {
    const move = await create().chooseMove(turnAfter(game, moves, `${seed}`));
    counts[move] = (counts[move] ?? 0) + 1;
  }
  return counts;
}

describe('proofs', () => {
  it('solve tic-tac-toe, Nim and Chomp', async () => {
    const corner = await solve(ticTacToe, ['1']);
    expect(corner).toMatchObject({ best: '5', exact: true, values: { 5: 0.5, 2: 0, 9: 0 } });
    expect(winners(await solve(createNim([3, 4, 5])))).toEqual(['0:1']);
    const chomp = await solve(createChomp(4, 7));
    expect([chomp.exact, winners(chomp)]).toEqual([true, ['2:3']]);
  });

  // Any seat may move at any place, so there are extra turns as well as cycles.
  const maps = fc.array(
    fc.record({ seat: fc.nat(1), roads: fc.uniqueArray(fc.nat(11), { maxLength: 3 }), result: fc.nat(2) }),
    { minLength: 12, maxLength: 12 },
  );

  it('agree with plain iteration on maps with cycles, for opponents and for a team', async () => {
    const property = fc.asyncProperty(
      maps,
      fc.boolean(),
      fc.boolean(),
      async (map, cooperative, canCycle) => {
        fc.pre(map[0].roads.length > 0);
        const other = (value) => (cooperative ? value : 1 - value);
        const places = map.map((place) => ({
          ...place,
          payoffs: [place.result / 2, other(place.result / 2)],
        }));
        let values = places.map(({ roads, payoffs }) => (roads.length > 0 ? 0.5 : payoffs[0]));
        for (const _ of places) {
          values = places.map(({ seat, roads }, at) =>
            roads.length === 0
              ? values[at]
              : Math[seat === 0 || cooperative ? 'max' : 'min'](...roads.map((to) => values[to])),
          );
        }
        const game = createRoads(places, { cooperative, canCycle });
        const { seat, roads } = places[0];
        const expected = roads.map((to) => [to, seat === 0 ? values[to] : other(values[to])]);
        expect(await solve(game)).toMatchObject({ exact: true, values: Object.fromEntries(expected) });
        if (values[0] !== 1) return;
        const [match, bot] = [new Match(game), createBestBot()];
        while (!match.isOver && match.moveCount < 12)
          match.makeMove(await bot.chooseMove(openView(game, match.getView())));
        expect(match.getState(0)).toBe('won');
      },
    );
    await fc.assert(property, { numRuns: 300 });
  });

  it('go by the score, in its own unit, where the game says so', async () => {
    const places = [fork(0, 1, 2), end(1, 0), fork(1, 3, 4), end(7, 9), end(-5, 8)];
    const advice = await createMctsAdvisor().analyse(turnAfter(createRoads(places, { playsFor: 'score' })));
    expect(advice.moves[0]).toEqual({
      move: '2',
      value: 7,
      exact: true,
      reason: 'It scores exactly 7 with best play.',
    });
    expect((await solve(createRoads(places, {}))).best).toBe('1');
  });

  it('hold for three seats, unless a beaten seat picks the winner', async () => {
    const places = [fork(0, 1, 2), fork(1, 3, 4), fork(2, 4, 5), end(1, 0, 0), end(0, 0, 1), end(1, 0, 0)];
    const { moves, exact, summary } = await solve(createRoads(places, { seats: 3 }));
    expect(moves).toMatchObject([
      { move: '1', exact: false },
      { move: '2', value: 0, exact: true },
    ]);
    expect([exact, summary]).toEqual([false, expect.stringContaining('equal for them')]);
  });

  it('are declined for chance, and for scores among cycles', async () => {
    expect(await solveTurn(turnAfter(pig, [], '', { goal: 2 }))).toMatchObject({ exact: false });
    const places = [fork(0, 1, 2), fork(1, 0, 2), end(3, 4)];
    const game = createRoads(places, { playsFor: 'score', canCycle: true });
    expect((await solve(game)).moves.filter(({ exact }) => exact)).toMatchObject([{ move: '2', value: 3 }]);
  });

  it('stop at their limit, and on an abort', async () => {
    const turn = turnAfter(createNim([30, 30, 30, 30]));
    const expert = new Expert(() => ({ playouts: 5, exactly: { moves: 2000, timeShare: 1 } }));
    expect(await expert.rate(turn)).toMatchObject({ isExact: false, obstacle: 'size' });
    await expect(solveTurn(turn, { signal: AbortSignal.abort('no') })).rejects.toBe('no');
  });
});

describe('the search', () => {
  it('keeps its tree between moves', async () => {
    const expert = new Expert(() => ({ playouts: 300 }));
    const { moves } = await expert.rate(turnAfter(ticTacToe));
    expect((await expert.rate(turnAfter(ticTacToe, [moves[0].move]))).trials).toBeGreaterThan(320);
  });

  it('counts on a partner, and not on an opponent', async () => {
    const play = (cooperative) => {
      const places = [
        fork(0, 1, 2),
        end(0.5, 0.5),
        fork(1, 3, 4),
        end(1, +cooperative),
        end(0, +!cooperative),
      ];
      return createMctsBot({ playouts: 50 }).chooseMove(turnAfter(createRoads(places, { cooperative })));
    };
    expect([await play(true), await play(false)]).toEqual(['2', '1']);
  });

  it('plays for the eighth seat', async () => {
    const turn = turnAfter(createNim([10], 8, 3), ['0:9', '0:8', '0:7', '0:6', '0:5', '0:4', '0:3']);
    expect(await createMctsBot({ playouts: 100 }).chooseMove(turn)).toBe('0:0');
  });
});

describe('with secrets', () => {
  it('chance is counted through exactly, sampled where it draws fractions, and declined where it is vast', () => {
    const odds = (run) => listOutcomes(run)?.map(({ probability }) => Number(probability.toFixed(4)));
    expect(odds((random) => random.int(2) && random.pick([1, 2, 2]))).toEqual([0.5, 0.1667, 0.3333]);
    expect(Math.min(...odds((random) => random.float() < 0.25))).toBeCloseTo(0.25, 1);
    expect(odds((random) => random.shuffle([...'abcdefghij']))).toBeUndefined();
  });

  it('best gives away next to nothing at Kuhn poker', async () => {
    expect(
      await measureExploitability(async () => ({ check: 0.5, bet: 0.5, fold: 0.5, call: 0.5 })),
    ).toBeCloseTo(11 / 24);
    const policy = observe((view) => createBestBot().chooseMove(openView(kuhn, view)), 500);
    expect(await measureExploitability(policy)).toBeLessThan(0.02);
  });

  it('neither the hint nor the search calls a bet with a jack', async () => {
    const board = kuhn.getBoard({ cards: ['king', 'jack'], moves: ['bet'] }, 1);
    const turn = openView(kuhn, { options: {}, seat: 1, board, seed: '' });
    expect((await createMctsAdvisor().analyse(turn)).moves).toMatchObject([
      { move: 'fold', value: -1, reason: 'Its expected score is −1. Balanced play always chooses it.' },
      { move: 'call', value: -2, exact: false },
    ]);
    expect(await createMctsBot({ playouts: 50 }).chooseMove(turn)).toBe('fold');
  });

  it('best mixes a sealed move from either seat, whatever was sealed before it', async () => {
    // Two heads pay 3 and two tails 1, so each side shows heads one time in four.
    const game = createSealed(['heads', 'tails'], (a, b) => (a !== b ? 0 : a === 'heads' ? 3 : 1));
    const second = await countMoves(game, createBestBot, ['heads'], 400);
    expect(second).toEqual(await countMoves(game, createBestBot, ['tails'], 400));
    for (const { heads } of [second, await countMoves(game, createBestBot, [], 400)]) {
      expect(Math.abs(heads - 100)).toBeLessThan(30);
    }
  });

  // The first seat stops for 0.25, or dares somebody to name a coin: 1 if the first seat comes off best, and else 0.
  const createDare = (guesser, knower) => ({
    id: 'dare',
    name: 'Dare',
    seats: 2,
    playsFor: 'score',
    startGame: (_, random) => ({ coin: random.pick(['h', 't']), made: [] }),
    getTurn: ({ made }) => (made.length === 1 ? guesser : 0),
    getMoves: ({ made }) => (made.length === 0 ? ['stop', 'dare'] : made.at(-1) === 'dare' ? ['h', 't'] : []),
    makeMove: ({ coin, made }, move) => ({ coin, made: [...made, move] }),
    getState: ({ made }) => (made.length === 0 || made.at(-1) === 'dare' ? 'ongoing' : 'drawn'),
    getScore: ({ coin, made }, seat) =>
      (1 - 2 * seat) * (made[0] === 'stop' ? 0.25 : +((made[1] === coin) === (guesser === 0))),
    getBoard: ({ coin, made }, seat) => ({ coin: seat === knower ? coin : null, made }),
    secrets: { imagine: ({ coin, made }, _, random) => ({ coin: coin ?? random.pick(['h', 't']), made }) },
  });

  it.each([
    ['it will see a secret later', 0, 1, 0.5],
    ['the opponent can see its secret', 1, 0, 0.5],
    ['the opponent cannot see their own', 1, 1, 0],
  ])('the search does not play as if %s', async (_, guesser, knower, worth) => {
    const { moves } = await new Expert(() => ({ playouts: 2000 })).rate(
      turnAfter(createDare(guesser, knower)),
    );
    expect(Math.abs(moves.find(({ move }) => move === 'dare').value - worth)).toBeLessThan(0.2);
  });

  it('partners agree on a signal', async () => {
    const dare = createDare(1, 0);
    const game = {
      ...dare,
      cooperative: true,
      getMoves: ({ made }) => [['up', 'down'], ['h', 't'], []][made.length],
      getState: ({ made }) => (made.length < 2 ? 'ongoing' : 'drawn'),
      getScore: ({ coin, made }) => +(made[1] === coin),
    };
    for (let seed = 0; seed < 10; seed++) {
      const match = new Match(game, { seed: `${seed}` });
      while (!match.isOver) match.makeMove(await createBestBot().chooseMove(openView(game, match.getView())));
      expect(match.getScore(0)).toBe(1);
    }
  });
});
