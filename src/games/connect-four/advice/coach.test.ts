import { expect, it } from 'vitest';
import { judgeLast } from '../../../../test/support/review.ts';
import { LEVELS } from '../../../core/advice.ts';
import { createRandom } from '../../../core/random.ts';
import { solve } from '../solver/solve.ts';
import { createPuzzle } from './puzzle.ts';

const last = (moves, options) => judgeLast('connect-four', [...moves], { options });

it('grades the first move by what it does to a won game', async () => {
  const verdicts = [await last('4'), await last('3'), await last('1')];
  expect(verdicts).toMatchObject([
    { grade: 'best', best: '4', exact: true },
    { grade: 'mistake', best: '4', exact: true, reason: expect.stringContaining('turns a win into a draw') },
    { grade: 'blunder', best: '4', exact: true, reason: expect.stringContaining('turns a win into a loss') },
  ]);
});

it('names the threat that was missed, and shows how it would be played out', async () => {
  expect(await last('1212123')).toMatchObject({
    grade: 'blunder',
    best: '1',
    reason: 'It turns a win into a loss, where column 1 wins now.',
    remark: 'The opponent wins in column 2, row 4, after 2.',
    line: ['1'],
  });
  expect((await last('121213')).reason).toContain('it leaves the opponent a win in column 1');
});

it('calls a slower win no worse than an inaccuracy', async () => {
  expect(await last('4455661')).toMatchObject({
    grade: 'good',
    reason: 'It still wins, but 1 disc later, where column 3 wins now.',
  });
});

it('says that it only estimates on a large board', async () => {
  expect(await last('1', { rows: 10, columns: 10 })).toMatchObject({ exact: false });
});

it.each(LEVELS)('sets %s puzzles with a single winning column', async (level) => {
  const { moves, solution } = await createPuzzle(createRandom('puzzle'), level);
  const { columns } = await solve({ position: moves.join('') });
  expect(columns.flatMap((score, column) => (score > 0 ? [String(column + 1)] : []))).toEqual([
    solution.move,
  ]);
});
