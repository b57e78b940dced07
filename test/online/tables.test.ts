import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { describeRematch, describeStatus, isYourMove } from '../../src/protocol/describe.ts';
import { createToken } from '../../src/protocol/link.ts';
import { parlour } from '../support/cli.ts';
import { hostRoom, seatTwo, serve, untilOver, visit } from './support.ts';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const games = [pathOf('../support/sealed-bids.js'), pathOf('../../examples/kuhn-poker.ts')];

it('sends each seat its own picture', async () => {
  const { url } = await serve({ games });
  const { room, host, guest } = await seatTwo(url, { game: 'kuhn-poker' });
  const seen = await Promise.all([host, guest, visit(url, room)].map((client) => client.until()));
  const faces = seen.map(({ picture }) => JSON.stringify(picture).match(/"card":"\w"/g) ?? []);
  expect(faces.map(({ length }) => length)).toEqual([1, 1, 0]);
  expect(faces[0]).not.toEqual(faces[1]);
  expect(seen.map(({ otherMoves }) => otherMoves)).toEqual([[], undefined, undefined]);
});

it('seats people and bots at a table for four, keeps their bids sealed, and waits for all to want a rematch', async () => {
  const { url } = await serve({ games });
  const { room, host } = await hostRoom(url, { game: 'sealed-bids', options: { seats: 4 } });
  expect(describeStatus(await host.until())).toBe('Waiting for 3 more players to open the link.');
  await host.seatBots('random', 2);
  const guest = visit(url, room, createToken());
  await guest.sit('Bo');
  await host.until(isYourMove);
  await host.move('bid 33');
  const { seats, last, picture, text, board, otherMoves } = await guest.until(isYourMove);
  expect(seats.map(({ name }) => name)).toEqual(['Ann', 'random bot', 'random bot 2', 'Bo']);
  expect(JSON.stringify({ last, picture, text, board })).not.toMatch(/11|22|33/);
  expect(otherMoves).toEqual(['bid 11', 'bid 22', 'bid 33']);
  await guest.move('bid 11');
  expect(describeStatus(await untilOver(host))).toBe('You won.');
  await host.rematch();
  expect(describeRematch(await host.until())).toBe('Waiting for Bo.');
  await guest.rematch();
  expect(await host.until(({ round }) => round === 2)).toMatchObject({ you: 3, phase: 'playing' });
});

it('hosts a table for three from a pipe, and draws its picture as text', async () => {
  const { url } = await serve({ games });
  const { stdout, stderr } = await parlour(
    ['host', 'sealed-bids', '--seats', '3', '--bot', 'random', '--server', url],
    { input: 'bid 44\nbid 33\n' },
  );
  expect(stderr).toContain('Line 1: That move is refused.');
  expect(stdout).toMatch(/You made a secret move\..*Bids: +33 +\d\d +\d\d\nYou won\./s);
  expect(stdout).not.toContain('played');
});
