import { expect, it } from 'vitest';
import { loadDefinition } from '../runner/load.ts';
import { startSession } from './start.ts';

async function share(source, players) {
  const session = await startSession(await loadDefinition(source), { seed: 'test', players });
  session.isScreenShared = true;
  return session;
}

it('shows a hand only once its holder has taken the device', async () => {
  const session = await share('examples/kuhn-poker.ts', ['human', 'human']);
  const seen = () => session.getBoard().cards.map((card) => card !== null);
  expect([session.awaitsHandover, seen()]).toEqual([true, [false, false]]);
  session.takeDevice();
  expect(seen()).toEqual([true, false]);
  session.play('bet');
  expect([session.awaitsHandover, seen()]).toEqual([true, [false, false]]);
  expect(session.getEarlierBoard(0).cards).toEqual([null, null]);
  session.takeDevice();
  expect(seen()).toEqual([false, true]);
  session.undo();
  expect(seen()).toEqual([false, false]);
  session.redo();
  session.play('fold');
  expect([session.awaitsHandover, seen()]).toEqual([false, [false, false]]);
});

it('asks for no handover where there is nobody, or nothing, to hide it from', async () => {
  const alone = await share('examples/kuhn-poker.ts', ['human', 'easy']);
  const pegs = await share('mastermind', ['human', 'human']);
  const waits = [alone.awaitsHandover, pegs.awaitsHandover];
  pegs.play('rgby');
  expect([...waits, pegs.awaitsHandover]).toEqual([false, false, false]);
});

it('never quotes a sealed move, made or refused', async () => {
  const session = await share('test/support/sealed-bids.js', ['human', 'human', 'easy']);
  expect(() => session.play('bid 44')).toThrow(/^That move is refused\.\D*$/);
  expect(() => session.play('bid')).toThrow('A bid needs a number.');
  session.play('bid 22');
  expect(session.last).toEqual({ seat: 0, moves: null });
  expect(session.awaitsHandover).toBe(true);
});
