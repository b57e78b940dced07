// Each sentence is read back, as a player would read it, and its claims are tried on the board.
import { expect, it } from 'vitest';
import { playBots } from '../../../../test/support/bot-game.ts';
import { judge, judgeLast } from '../../../../test/support/review.ts';
import { createRandom } from '../../../core/random.ts';
import { DIRECTIONS, emptyCells, largestTile, legalMoves, slide } from '../rules/board.ts';
import { solve } from '../solver/solve.ts';
import { describeEffects } from './reasons.ts';

const corners = (rows) => [rows[0], rows.at(-1)].flatMap((row) => [row[0], row.at(-1)]);
const count = (tiles, tile) => tiles.filter((other) => other === tile).length;
const pairs = (before, after) => emptyCells(after).length - emptyCells(before).length;

const CLAIMS = [
  [/merges nothing/, (before, after) => pairs(before, after) === 0],
  [
    /merges two (\d+)s(?: and (\d+) more pairs?)?/,
    (before, after, tile, more) =>
      pairs(before, after) === 1 + (more || 0) &&
      count(after.flat(), 2 * tile) > count(before.flat(), 2 * tile),
  ],
  [/makes (\d+)/, (before, after, tile) => largestTile(before) < tile && largestTile(after) === tile],
  [
    /keeps the (\d+) in a corner/,
    (before, after, tile) => [before, after].every((rows) => corners(rows).includes(tile)),
  ],
  [
    /puts the (\d+) in a corner/,
    (before, after, tile) => !corners(before).includes(tile) && corners(after).includes(tile),
  ],
  [
    /pulls the (\d+) out of its corner/,
    (before, after, tile) =>
      corners(before).some((held, corner) => held === tile && corners(after)[corner] !== tile),
  ],
  [/leaves (\d+) cells? free/, (_, after, free) => emptyCells(after).length - 1 === free],
  [/fills the board/, (_, after) => emptyCells(after).length === 1],
];

/** Fails if a claim is false, and gives what is left of the sentence without its claims. */
function check(rows, move, sentence) {
  return CLAIMS.reduce((rest, [pattern, holds]) => {
    const found = pattern.exec(rest);
    if (found && !holds(rows, slide(rows, move).rows, ...found.slice(1).map(Number)))
      expect.fail(`${JSON.stringify(rows)} ${move}: ${sentence}`);
    return rest.replace(pattern, '');
  }, sentence);
}

it('describes every move truly, on thousands of boards', () => {
  const random = createRandom('boards');
  for (let trial = 0; trial < 3000; trial++) {
    const tiles = [0, 0, 2, 4, 32, random.pick([32, 64, 1024])];
    const rows = Array.from({ length: 3 + (trial % 2) }, () =>
      Array.from({ length: 4 }, () => random.pick(tiles)),
    );
    for (const move of legalMoves(rows)) {
      const effects = describeEffects(rows, move);
      expect(check(rows, move, effects)).toMatch(/^(, | and )*$/);
      expect(effects.includes('makes 2048')).toBe(largestTile(slide(rows, move).rows) === 2048);
    }
  }
});

it('gives reasons in a review that fit both the board and the grade', async () => {
  const match = await playBots('2048', ['easy'], { seed: 'reasons' });
  const { moves } = await judge('2048', match.record.moves, { seed: 'reasons' });
  for (const { index, move, best, grade, reason, remark = '', nudge = '' } of moves) {
    const { rows } = match.getPosition(index);
    check(rows, move, reason);
    check(rows, best, remark);
    check(rows, best, nudge);
    expect(reason).not.toMatch(grade === 'best' ? /less than|gives up|worse/ : /as good as/);
  }
  expect(moves.filter(({ reason }) => reason.includes('about as good as')).length).toBeGreaterThan(5);
});

it('finds no fault with the move that it offers in place of a slip', async () => {
  const board = '128 64 32 8/4 8 2 0/2 0 0 0/0 0 0 0';
  const { best } = await judgeLast('2048', ['s'], { options: { board } });
  expect((await judgeLast('2048', [best], { options: { board } })).grade).toBe('best');
});

it('says that a move makes 2048, and marks down a move that misses the win', async () => {
  const board = '1024 1024 2 4/4 8 16 32/2 4 8 16/0 2 4 8';
  const { summary, moves } = await solve({ board });
  expect(summary).toMatch(/ makes 2048\.$/);
  const makers = moves.filter(({ reason }) => reason.includes('makes 2048'));
  expect(makers.map(({ move }) => DIRECTIONS[move]).sort()).toEqual(['left', 'right']);
  const missed = await judgeLast('2048', ['s'], { options: { board } });
  expect(missed.reason).toContain('makes 2048 and wins at once');
  expect(missed.loss).toBeGreaterThanOrEqual(0.1);
});
