import { expect, it } from 'vitest';
import { judgeLast } from '../../../../test/support/review.ts';

const last = (board, move, seed) => judgeLast('2048', [move], { options: { board }, seed });

it('calls a move that risks the game a blunder, whichever tile then comes', async () => {
  const board = '256 128 64 32/128 64 32 16/32 16 8 32/8 8 64 128';
  const verdicts = await Promise.all(['a', 'b', 'c'].map((seed) => last(board, 'a', seed)));
  expect(new Set(verdicts.map((verdict) => JSON.stringify(verdict))).size).toBe(1);
  expect(verdicts[0]).toMatchObject({
    grade: 'blunder',
    best: 'd',
    exact: false,
    reason: expect.stringContaining('risk of losing'),
  });
});

it('has something to tell a beginner', async () => {
  const verdict = await last('128 64 32 8/4 8 2 0/2 0 0 0/0 0 0 0', 's');
  expect(['mistake', 'blunder']).toContain(verdict.grade);
  expect(verdict.reason).toContain('pulls the 128 out of its corner');
});

it('tells apart two moves that look alike', async () => {
  const verdict = await last('32 8 8 0/64 4 32 0/2 8 0 0/32 4 2 4', 'a');
  expect(verdict).toMatchObject({ best: 'd', remark: undefined });
  expect(verdict.reason).toContain('as right does, but leaves the tiles worse placed');
});

it('finds no fault with the winning move', async () => {
  expect(await last('2 4 8 16/0 1024 1024 0/0 0 0 0/0 0 0 0', 'd')).toMatchObject({
    grade: 'best',
    exact: true,
  });
});
