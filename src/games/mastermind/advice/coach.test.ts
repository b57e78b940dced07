import { expect, it } from 'vitest';
import { judge, judgeLast } from '../../../../test/support/review.ts';
import { LEVELS } from '../../../core/advice.ts';
import { createRandom } from '../../../core/random.ts';
import { fitsClue, listCodes, scoreGuess } from '../rules/board.ts';
import { rulesOf } from '../rules/options.ts';
import { createPuzzle } from './puzzle.ts';

const last = (code, ...moves) => judgeLast('mastermind', moves, { options: { code } });

it('judges skill without the code, and shows luck apart', async () => {
  const [lucky, unlucky] = [await last('rrrr', 'rrrr'), await last('bgyp', 'rrrr')];
  const skillOf = ({ luck, standing, ...skill }) => skill;
  expect(skillOf(lucky)).toEqual(skillOf(unlucky));
  expect(lucky).toMatchObject({
    grade: 'blunder',
    exact: true,
    luck: { text: 'It was the code, 1 chance in 1,296, which was lucky.' },
  });
  expect(unlucky.luck).toEqual({ amount: expect.closeTo(-0.446, 2), text: 'The answer left 625 codes.' });
});

it('points to the clue that a guess ignored', async () => {
  expect(await last('gypo', 'rrbb', 'rrrr')).toMatchObject({
    grade: 'blunder',
    reason: 'Its answer was known already, so it wasted a guess.',
    remark: expect.stringContaining('rrbb in row 1 would have had 2 black, 0 white'),
  });
});

it('does not punish an impossible guess that is the best question', async () => {
  // Four codes are left, rrrg, rrry, rrrp and rrro, and none of them tells the other three apart.
  const verdict = await last('rrro', 'rrrb', 'rrrr', 'gypp');
  expect(verdict).toMatchObject({ remark: expect.stringContaining('a good question all the same') });
  expect(['best', 'good']).toContain(verdict.grade);
});

it('leaves the making of the code out of the accuracy', async () => {
  const { accuracy, moves } = await judge('mastermind', ['rbgy', 'rrbg'], { options: { seats: 2 } });
  expect([accuracy, moves.map(({ loss }) => loss)]).toEqual([
    [100, 100],
    [null, 0],
  ]);
});

it.each(LEVELS)('sets %s puzzles whose clues leave exactly one code', async (level) => {
  const { options, moves, solution } = await createPuzzle(createRandom('puzzle'), level);
  const clues = moves.map((guess) => ({ guess, ...scoreGuess(options.code, guess) }));
  const fitting = [...listCodes(rulesOf(options))].filter((code) =>
    clues.every((clue) => fitsClue(code, clue)),
  );
  expect(fitting).toEqual([solution.move]);
  expect(moves).not.toContain(solution.move);
});
