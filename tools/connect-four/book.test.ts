import { describe, expect, it } from 'vitest';
import { createRandom } from '../../src/core/random.ts';
import { isLost, toBitboard } from '../../src/games/connect-four/solver/bitboard.ts';
import { BOOK_PLIES, indexOf, loadBook } from '../../src/games/connect-four/solver/book.ts';
import { getKernel } from '../../src/games/connect-four/solver/load-kernel.ts';
import { solve } from '../../src/games/connect-four/solver/solve.ts';
import { play } from '../../test/support/connect-four.ts';
import { deduce, listOpenings } from './openings.ts';

const levels = listOpenings(BOOK_PLIES).map((level) => level.filter((bits) => !isLost(bits)));
const book = await loadBook();

describe('the opening book', () => {
  it('numbers all 129,498 positions apart, and mirror images alike', () => {
    expect(new Set(levels.flat().map(indexOf)).size).toBe(129_498);
    expect(indexOf(toBitboard(play('1125')))).toBe(indexOf(toBitboard(play('7763'))));
  });

  it('has every position', () => {
    expect(levels.flat().filter((bits) => book.get(bits) === undefined)).toHaveLength(0);
  });

  it('obeys minimax', () => {
    const inner = levels.slice(0, -1).flat();
    expect(inner.filter((bits) => deduce(book, bits) !== book.get(bits))).toHaveLength(0);
  });

  it('agrees with a search on a seeded sample', async () => {
    const kernel = await getKernel();
    const sample = createRandom('book').shuffle(levels.at(-1)).slice(0, 10);
    expect(sample.map((bits) => book.get(bits))).toEqual(sample.map((bits) => kernel.solve(bits)));
  });

  it("gives the empty board's columns with no time to search", async () => {
    const { score, columns, exact } = await solve({ line: false }, { timeMs: 0 });
    expect({ score, columns, exact }).toEqual({ score: 1, columns: [-2, -1, 0, 1, 0, -1, -2], exact: true });
  });
});
