import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { parlour } from '../support/cli.ts';

const game = fileURLToPath(new URL('../../examples/tic-tac-toe.ts', import.meta.url));

it("proves a module's position after some moves", async () => {
  const { json } = await parlour(['solve', game, '1', '5', '2', '--json']);
  expect(json).toMatchObject([{ best: '3', exact: true, values: { 3: 0.5, 4: 0 } }]);
});

it('names a move that is refused', async () => {
  const { status, stderr } = await parlour(['solve', game, '1', '1']);
  expect([status, stderr]).toEqual([2, 'Move 2, "1", is refused. Type the number of a free square.\n']);
});
