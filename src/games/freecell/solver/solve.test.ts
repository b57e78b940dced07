import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { dealCards, keyOf } from '../rules/board.ts';
import { DECK, rankOf, SUITS, suitOf } from '../rules/card.ts';
import { applyMove, isWon, listMoves, moveCard } from '../rules/moves.ts';
import { solveRange } from './range.ts';
import { removeDetours } from './search.ts';
import { solve } from './solve.ts';

const wins = (start, moves) => isWon(moves.reduce(moveCard, start));

/** Every single move of the plain rules, with no pruning. Gives up beyond `most` positions. */
function bruteForce(start, most) {
  const seen = new Set([keyOf(start)]);
  const open = [start];
  while (open.length > 0 && seen.size < most) {
    const tableau = open.pop();
    if (isWon(tableau)) return 'solved';
    for (const move of listMoves(tableau).sort((a, b) => a.endsWith(' S') - b.endsWith(' S'))) {
      const next = applyMove(tableau, move);
      if (!seen.has(keyOf(next))) open.push(next);
      seen.add(keyOf(next));
    }
  }
  return open.length === 0 ? 'unsolvable' : undefined;
}

/** An ending with uneven suit stacks, in which low cards tend to be buried and the cells are nearly full. */
function drawEnding(random) {
  const level = 2 + random.int(5);
  const foundations = Object.fromEntries(SUITS.map((suit) => [suit, level + random.int(4) - 2]));
  const cards = DECK.filter((card) => rankOf(card) > foundations[suitOf(card)])
    .map((card) => ({ card, depth: rankOf(card) + random.int(5) }))
    .sort((one, other) => one.depth - other.depth)
    .map(({ card }) => card);
  const cells = Array.from({ length: random.int(9) }, (_, index) =>
    index || random.int(2) ? cards.pop() : null,
  );
  const columns = Array.from({ length: 8 }, () => []);
  for (const [index, card] of cards.entries()) columns[index < 7 ? index : random.int(8)].push(card);
  return { columns, cells, foundations };
}

/** Careless play fills the cells and leaves few moves. */
function drawBlocked(random) {
  let tableau = dealCards(2_000_000 + random.int(1e6), random.int(9));
  for (let left = 4 + random.int(30); left > 0 && listMoves(tableau).length > 0; left--) {
    tableau = applyMove(tableau, random.pick(listMoves(tableau)));
  }
  return tableau;
}

describe('verdicts', () => {
  it.each([
    ['small boards', drawEnding],
    ['nearly blocked boards', drawBlocked],
  ])('agree with brute force on %s', async (name, draw) => {
    const random = createRandom(name);
    const checked = { solved: 0, unsolvable: 0 };
    for (let round = 0; round < 300; round++) {
      const board = draw(random);
      const { verdict, moves } = await solve({ board, effort: 'fast' });
      // A solution is its own proof.
      const truth = verdict === 'solved' ? wins(board, moves) && 'solved' : bruteForce(board, 1500);
      if (truth === undefined) continue;
      expect(verdict, JSON.stringify(board)).toBe(truth);
      checked[verdict]++;
    }
    expect(Math.min(checked.solved, checked.unsolvable)).toBeGreaterThan(15);
  });

  it.each(['fast', 'short'])(
    'proves deal 11982 at effort %s, and solves it with five cells',
    async (effort) => {
      expect(await solve({ deal: 11982, effort })).toMatchObject({ verdict: 'unsolvable', moves: [] });
      expect(wins(dealCards(11982, 5), (await solve({ deal: 11982, cells: 5, effort })).moves)).toBe(true);
    },
  );

  it('solves a deal that defeats quick tries and would fill the memory of one long search', async () => {
    expect(wins(dealCards(813_045), (await solve({ deal: 813_045, effort: 'fast' })).moves)).toBe(true);
  });

  it('is unknown, never unsolvable, when a limit is met', async () => {
    expect(await solve({ deal: 11982, memoryMb: 1 })).toMatchObject({ verdict: 'unknown', limit: 'memory' });
    expect(await solve({ deal: 11982 }, { timeMs: 0 })).toMatchObject({ verdict: 'unknown', limit: 'time' });
  });

  it('stops when aborted', async () => {
    await expect(solve({ deal: 11982 }, { signal: AbortSignal.abort(new Error('Enough')) })).rejects.toThrow(
      'Enough',
    );
  });

  it('solves a won board with no moves', async () => {
    expect(await solve({ board: 'Foundations: H-K C-K D-K S-K' })).toMatchObject({
      verdict: 'solved',
      moves: [],
    });
  });

  it.each([
    [{}, 'Give a deal or a board'],
    [{ deal: 0 }, 'A deal must be a whole number'],
    [{ deal: 1, cells: 9 }, 'from 0 to 8'],
    [{ board: { columns: [] } }, 'needs 8 "columns"'],
    [{ board: { ...dealCards(1), cells: ['AS'] } }, 'Duplicate: AS'],
  ])('refuses bad input %#', (input, reason) => expect(solve(input)).rejects.toThrow(reason));
});

describe('solutions', () => {
  it.each([1, 2 ** 31 - 1, 2 ** 31, 2 ** 32, 2 ** 33 - 1])('fit the cards of deal %i', async (deal) => {
    expect(wins(dealCards(deal), (await solve({ deal, effort: 'fast' })).moves)).toBe(true);
  });

  it('come near the 87 and 75 moves that are the fewest for deals 1 and 2', async () => {
    for (const [deal, fewest] of [
      [1, 87],
      [2, 75],
    ]) {
      const { moves } = await solve({ deal });
      expect(wins(dealCards(deal), moves)).toBe(true);
      expect(moves.length - fewest).toBeGreaterThanOrEqual(0);
      expect(moves.length - fewest).toBeLessThan(8);
    }
  });

  it('are still found when there is no memory for a wide beam', async () => {
    expect(wins(dealCards(1), (await solve({ deal: 1, memoryMb: 1 })).moves)).toBe(true);
  });

  it('lose their detours', async () => {
    const start = dealCards(1);
    const { moves } = await solve({ deal: 1, effort: 'fast' });
    const shorter = removeDetours(start, moves);
    expect(wins(start, shorter)).toBe(true);
    expect(shorter.length).toBeLessThan(moves.length);
  });
});

describe('a range', () => {
  it('streams solutions in order, and sums them up', async () => {
    const solutions = [];
    const onProgress = (progress) => solutions.push(...progress.solutions);
    const summary = await solveRange({ first: 11_900, last: 12_099, effort: 'fast' }, { onProgress });
    expect(summary).toEqual({ solved: 199, unsolvable: [11982], unknown: [] });
    expect(solutions.map(({ deal }) => deal)).toEqual(
      Array.from({ length: 200 }, (_, index) => 11_900 + index),
    );
    expect(solutions.filter(({ deal, moves }) => wins(dealCards(deal), moves))).toHaveLength(199);
  });
});
