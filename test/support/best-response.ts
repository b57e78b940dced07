// What a way of playing Kuhn poker gives away to an opponent who knows it, summed over every deal and line.
import kuhnPoker from '../../examples/kuhn-poker.ts';
import type { Game } from '../../src/core/game.ts';
import type { View } from '../../src/core/view.ts';

type Position = Parameters<typeof kuhnPoker.getMoves>[0];
/** The share of each move. */
export type Policy = (view: View) => Promise<Record<string, number>>;

const CARDS = ['jack', 'queen', 'king'];

/** `hands` are those that the responder cannot tell apart, each with the probability of its deal and of the policy's moves. */
async function respond(policy: Policy, seat: number, hands: [Position, number][]): Promise<number> {
  const [[some]] = hands as [[Position, number]];
  const moves = kuhnPoker.getMoves(some);
  if (moves.length === 0)
    return hands.reduce((sum, [hand, odds]) => sum + odds * kuhnPoker.getScore(hand, seat), 0);
  const mover = kuhnPoker.getTurn(some);
  const values: number[] = [];
  for (const move of moves) {
    const next: [Position, number][] = [];
    for (const [hand, odds] of hands) {
      const view = { options: {}, seat: mover, board: kuhnPoker.getBoard(hand, mover), seed: '' };
      const share = mover === seat ? 1 : ((await policy(view))[move] ?? 0);
      next.push([kuhnPoker.makeMove(hand, move), odds * share]);
    }
    values.push(await respond(policy, seat, next));
  }
  return mover === seat ? Math.max(...values) : values.reduce((sum, value) => sum + value);
}

/** In chips a hand, as the mean of the two seats. Balanced play gives away none. */
export async function measureExploitability(policy: Policy): Promise<number> {
  let won = 0;
  for (const seat of [0, 1]) {
    for (const card of CARDS) {
      const hands = CARDS.filter((other) => other !== card).map((other): [Position, number] => [
        { cards: seat === 0 ? [card, other] : [other, card], moves: [] },
        1 / 6,
      ]);
      won += await respond(policy, seat, hands);
    }
  }
  return won / 2;
}

/** A bot's policy as an opponent would learn it: by asking it this many times, with different seeds, at each board. */
export function observe(choose: (view: View) => string | Promise<string>, times: number): Policy {
  const known = new Map<string, Record<string, number>>();
  return async (view) => {
    const key = JSON.stringify(view);
    const shares = known.get(key) ?? {};
    for (let count = 0; count < times && !known.has(key); count++) {
      const move = await choose({ ...view, seed: `${count} ${key}` });
      shares[move] = (shares[move] ?? 0) + 1 / times;
    }
    known.set(key, shares);
    return shares;
  };
}

export const kuhn: Game = kuhnPoker;
