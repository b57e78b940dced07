import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { eventually, serve } from '../online/support.ts';
import { parlour, scratchFolder, startParlour } from '../support/cli.ts';

const TWO = ['--players', 'human,human'];

it('types and shows columns from 0, and records them from 1', async () => {
  const save = join(scratchFolder(), 'game.json');
  const input = '7\nmoves\n0\n1\n0\n1\n0\n1\nhint\n2\n1\n';
  const { stdout, stderr } = await parlour(['play', 'connect-four', '--zero-based', ...TWO, '--save', save], {
    input,
  });
  expect(stderr).toContain('There is no column "7". Type a number from 0 to 6');
  for (const words of [
    'a column from 0 to 6',
    ' 0  1  2  3  4  5  6\n',
    '0, 1, 2, 3, 4, 5, 6\n',
    'played 0.',
    'Hint: 0.',
  ])
    expect(stdout).toContain(words);

  const review = await parlour(['review', save, '--zero-based']);
  expect(review.stdout).toMatch(
    /7\. P1 2 .*better: 0.*\n.*where column 0 wins now\. The opponent wins in column 1, row 4/,
  );
  const [{ moves }] = (await parlour(['review', save, '--zero-based', '--json'])).json;
  expect(moves.map(({ move }) => move).join('')).toBe('12121232');
});

it('says red for the pins, and still black for a peg and in JSON', async () => {
  const words = ['play', 'mastermind', '--feedback', 'red-white', '--colours', '9', '--code', 'kkrb'];
  const { stdout } = await parlour(words, { input: 'kkbr\n' });
  for (const said of ['Red counts the right colour', '9 black (k)', 'k k b r   2 red, 2 white'])
    expect(stdout).toContain(said);
  const [{ board }] = (await parlour([...words, '--json'], { input: 'kkbr\n' })).json;
  expect(board.rows).toEqual([{ guess: 'kkbr', black: 2, white: 2 }]);
  expect(await parlour(['play', 'mastermind', '--feedback', 'blue'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('black-white or red-white'),
  });
});

it.each([
  { own: ['--zero-based'], guests: [], moves: ['0', '2'], heard: ['played 1.', 'played 1.'] },
  { own: [], guests: ['--zero-based'], moves: ['1', '1'], heard: ['played 2.', 'played 0.'] },
])('lets a host with $own and a guest with $guests each count in their own way', async (case_) => {
  const { own, guests, moves, heard } = case_;
  const { url } = await serve();
  const host = startParlour(['host', 'connect-four', '--server', url, '--name', 'Ann', ...own]);
  onTestFinished(() => void host.child.kill('SIGKILL'));
  host.child.stdin.end(`${moves[0]}\n`.repeat(4));
  const link = await eventually(() => /http\S+/.exec(host.seen.stdout)[0]);
  const guest = await parlour(['join', link, '--name', 'Bob', ...guests], {
    input: `${moves[1]}\n`.repeat(3),
  });
  expect((await host.finished).stdout).toContain(`Bob ${heard[0]}`);
  expect(guest.stdout).toContain(`Ann ${heard[1]}`);
  for (const stdout of [host.seen.stdout, guest.stdout]) expect(stdout).toContain('[X] O  .');
});
