import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IllegalMoveError } from '../../../core/errors.ts';
import { Match } from '../../../core/match.ts';
import { createRandom } from '../../../core/random.ts';
import { dealCards } from './board.ts';
import { DECK } from './card.ts';
import { freecell } from './game.ts';

const start = (options) => new Match(freecell, { seed: 'test', options });

describe('deals', () => {
  it.each([
    [1, 'JD KD 2S 4C 3S 6D 6S', '5H 3H 3C 7S 7D TC'],
    [1_000_000, '2D 9C KD JD 3H TC TS', 'TD 4C KS 8C 8S JS'],
    [3_000_000_000, '8D TS JS TD JH JD JC', '8C AH 2H 5H 2D 5S'],
    [6_000_000_000, '2D 2C QS 8D KD 8C 4C', '6D QC 8S TH 7D 8H'],
  ])('lays out deal %i', (deal, first, last) => {
    const { columns } = dealCards(deal);
    expect([columns[0].join(' '), columns[7].join(' ')]).toEqual([first, last]);
    expect(columns.flat().sort()).toEqual(DECK.toSorted());
  });

  it('draws the same deal from a seed in every release', () => {
    expect(start({}).getBoard().deal).toMatchInlineSnapshot(`208922`);
  });

  it('stores a typed board in one form, and refuses it beside a deal', () => {
    const board = dealCards(1)
      .columns.map((column) => column.join(',').toLowerCase())
      .join('\r\n');
    const match = start({ board, layout: 'columns' });
    expect(match.options.board).toMatch(/^Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n: JD KD/);
    expect(start(match.options).options).toEqual(match.options);
    expect(() => start({ board, deal: 1 })).toThrow('not both');
  });
});

describe('rules', () => {
  it.each([
    ['6D F', 'The six of diamonds is under the six of spades.'],
    ['6S S', 'The ace of spades must go home before the six of spades.'],
    ['6S 0', 'No column is empty.'],
    ['8C 9C', 'The eight of clubs goes on a red nine, not on the nine of clubs.'],
    ['6S 7H', 'The seven of hearts is under the queen of clubs.'],
    ['6s f', 'is not a move'],
  ])('refuses %s', (move, reason) => {
    expect(() => start({ deal: 1 }).makeMove(move)).toThrow(reason);
  });

  it('accepts exactly the moves that it lists', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e6 }), fc.nat(8), (deal, cells) => {
        const match = start({ deal, cells });
        const random = createRandom(String(deal));
        while (match.moveCount < 30 && !match.isOver) match.makeMove(random.pick(match.getMoves()));
        const isAccepted = (move) => {
          try {
            return Boolean(freecell.makeMove(match.position, move));
          } catch (error) {
            if (error instanceof IllegalMoveError) return false;
            throw error;
          }
        };
        const all = DECK.flatMap((card) => ['F', 'S', '0', ...DECK].map((target) => `${card} ${target}`));
        expect(all.filter(isAccepted).sort()).toEqual(match.getMoves().sort());
      }),
      { numRuns: 8 },
    );
  });

  it('is lost when no move is left, and won when all cards are home', () => {
    expect(start({ deal: 1, cells: 0 }).getState()).toBe('lost');
    const match = start({ board: 'Foundations: H-K C-K D-K S-J\nFreecells: KS\n: QS' });
    match.play('QS S');
    match.play('ah');
    expect([match.getState(), match.getScore(), match.getBoard().moveCount]).toEqual(['won', 52, 2]);
  });

  it.each([
    ['off', []],
    ['safe', ['JH S']],
    ['all', ['JH S', 'QH S']],
  ])('plays %s moves home within the gesture', (autoplay, automatic) => {
    const board = 'Foundations: H-T C-T D-K S-T\n: JC JS KH QS KS\n: QH JH KC\n: QC';
    const match = start({ board, autoplay });
    expect(match.play('KC F')).toEqual(['KC F', ...automatic]);
    match.undo();
    expect(match.moveCount).toBe(0);
  });
});
