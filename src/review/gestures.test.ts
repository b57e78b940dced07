import { describe, expect, it } from 'vitest';
import { Match } from '../core/match.ts';
import { createRandom } from '../core/random.ts';
import { loadCoach, loadGame } from '../runner/load.ts';
import { judgeTry, pickLessons } from './lessons.ts';
import { accuracyOf, isSlip, listGestures, reviewMatch } from './review.ts';

async function play(id, options, gestures) {
  const match = new Match(await loadGame(id), { seed: 'review', options });
  for (const gesture of gestures) match.play(gesture);
  return match;
}

const review = async (match, from) => reviewMatch(match, await loadCoach(match.game.id), { from });

/** Makes a move in place of a slip, as a lesson does. */
async function attempt(match, slip, move) {
  const { record, game } = match;
  const trial = Match.fromRecord(game, {
    ...record,
    moves: record.moves.slice(0, slip.index),
    result: undefined,
  });
  trial.play(move);
  return judgeTry(slip, listGestures((await review(trial, slip.index)).moves)[0], trial);
}

/** Follows the solver for a while, and shifts a run whenever it has just been given a new one. */
async function playRuns(deal) {
  const { solve } = await import('../games/freecell/solver/solve.ts');
  const { dropCard, runAtEnd } = await import('../games/freecell/rules.ts');
  const match = await play('freecell', { deal, autoplay: 'safe' }, []);
  const random = createRandom(`runs ${deal}`);
  for (let turn = 0; turn < 40 && !match.isOver; turn++) {
    const board = match.position;
    const runs = board.columns
      .flatMap((column) => runAtEnd(column).slice(0, -1))
      .flatMap((card) =>
        board.columns.map((_, index) => dropCard(board, card, { kind: 'column', index }).moves),
      )
      .filter((moves) => moves?.length > 1);
    const { moves } =
      runs.length > 0 && turn % 3 === 0
        ? { moves: [random.pick(runs)] }
        : await solve({ board, effort: 'fast' });
    if (moves.length > 0) match.play([moves[0]].flat());
  }
  return match;
}

describe('gestures', () => {
  it('are graded whole, on boards that the player saw, and each lesson takes its own solution', async () => {
    let runs = 0;
    let lessons = 0;
    for (const deal of [2, 5]) {
      const match = await playRuns(deal);
      const { moves, accuracy, moments } = await review(match);
      const gestures = listGestures(moves);
      expect(moves.map(({ move }) => move)).toEqual(match.record.moves);
      expect([...gestures.map(({ index }) => index), match.moveCount]).toEqual(match.stops);
      expect(moves.map(({ grade }) => grade)).toEqual(moves.map(({ gesture }) => gestures[gesture].grade));
      expect(gestures.map(({ number }) => number)).toEqual(match.stops.slice(1));
      expect(accuracy).toEqual([accuracyOf(gestures)]);
      expect(match.stops).toEqual(expect.arrayContaining(moments));
      for (const { reason, loss, move, index } of gestures.filter(
        ({ move, index }) => move !== moves[index].move,
      )) {
        expect(match.game.parseMove(move, match.getPosition(index)).length).toBeGreaterThan(1);
        if (loss === 0) expect(reason).not.toContain('as the first move');
        runs++;
      }
      for (const slip of pickLessons(match, gestures, [0]).slice(0, 4)) {
        expect(await attempt(match, slip, slip.best), slip.best).toBeDefined();
        expect(await attempt(match, slip, slip.move), slip.move).toBeUndefined();
        lessons++;
      }
    }
    expect(Math.min(runs, lessons)).toBeGreaterThanOrEqual(3);
  });

  it('are not blamed when auto-play loses a game of FreeCell', async () => {
    const gestures = ['4D F', '7H 8C', '6C 7H', 'QD F', '5H 6C', 'TD F', '3C 4H'];
    const { moves } = await review(
      await play('freecell', { deal: 176, cells: 2, autoplay: 'all' }, gestures),
    );
    expect(moves.filter(({ grade }) => grade === 'blunder')).toEqual([]);
    expect(listGestures(moves).at(-1)).toMatchObject({
      standing: 0,
      remark: expect.stringMatching(/^Auto-play/),
    });
  });

  it('are not blamed for the moves that the game adds, in any game', async () => {
    const game = {
      id: 'steps',
      name: 'Steps',
      startGame: () => '',
      getMoves: () => ['good', 'bad', 'auto'],
      makeMove: (_, move) => move,
      getState: () => 'ongoing',
      getBoard: (last) => last,
      getAutoMove: (last) => (last === 'good' ? 'auto' : undefined),
    };
    const coach = {
      async *judge(moments) {
        for (const { move } of moments) yield { best: 'good', loss: move === 'good' ? 0 : 1, reason: move };
      },
    };
    const match = new Match(game);
    for (const gesture of [['good'], ['good', 'bad'], ['auto']]) match.play(gesture);
    const { moves } = await reviewMatch(match, coach);
    expect(moves.map(({ gesture, move, grade }) => `${gesture} ${move} ${grade}`)).toEqual([
      '0 good best',
      '0 auto best',
      '1 good blunder',
      '1 bad blunder',
      '2 auto blunder',
    ]);
  });
});

describe('secrets', () => {
  it("stay out of an unfinished game's review, which is the same whatever code fits the clues", async () => {
    const [one, other] = [
      await play('mastermind', { seats: 2 }, ['ypop', 'rrbg']),
      await play('mastermind', { seats: 2 }, ['oooo', 'rrbg']),
    ];
    const unfinished = await review(one);
    expect(unfinished.moves[0]).toMatchObject({ move: '?', best: '?', isSecret: true, loss: null });
    expect(await review(other)).toEqual(unfinished);
    one.play('ypop');
    expect((await review(one)).moves[0].move).toBe('ypop');
  });

  it('keep back the verdict on a move whose player holds one', async () => {
    const game = {
      id: 'hands',
      name: 'Hands',
      seats: 2,
      secrets: { imagine: () => 0 },
      startGame: () => 0,
      getTurn: (count) => count % 2,
      getMoves: () => ['pass'],
      makeMove: (count) => count + 1,
      getState: (count) => (count < 3 ? 'ongoing' : 'drawn'),
      getBoard: (_, seat) => (seat === 1 ? 'an ace' : 'nothing'),
    };
    const coach = {
      async *judge(moments) {
        for (const { board, move } of moments) yield { best: move, loss: 0, reason: board };
      },
    };
    const match = new Match(game);
    const reasons = async () => (await reviewMatch(match, coach)).moves.map(({ reason }) => reason);
    for (const move of ['pass', 'pass']) match.play(move);
    expect(await reasons()).toEqual(['nothing', expect.stringContaining('once the game is over')]);
    match.play('pass');
    expect(await reasons()).toEqual(['nothing', 'an ace', 'nothing']);
  });
});

it('takes a try that wins, however unlikely it was, and sets no lesson on a move that won', async () => {
  const match = await play('mastermind', { code: 'oooo' }, ['rrrr', 'oooo']);
  const gestures = listGestures((await review(match)).moves);
  expect(gestures.map(isSlip)).toEqual([true, true]);
  expect(pickLessons(match, gestures, [0])).toEqual([gestures[0]]);
  expect(await attempt(match, gestures[0], 'oooo')).toBe('It wins the game.');
  expect(await attempt(match, gestures[0], 'bbbb')).toBeUndefined();
});
