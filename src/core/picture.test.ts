import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import kuhnPoker from '../../examples/kuhn-poker.ts';
import othello from '../../examples/othello.ts';
import pig from '../../examples/pig.ts';
import ticTacToe from '../../examples/tic-tac-toe.ts';
import tricks from '../../examples/tricks.ts';
import { Match } from './match.ts';
import { describeItem, itemsOf, listOtherMoves, movesOf, narrowMoves, needsButtons } from './picture.ts';
import { pictureOf } from './picture-check.ts';
import { formatPicture } from './picture-text.ts';
import { createRandom } from './random.ts';

const check = (picture) => pictureOf({ name: 'Test', draw: () => picture }, null, {}, 0);
const many = (count, item) => Array(count).fill(item);

describe('the check of a picture', () => {
  it.each([
    [undefined, 'picture must be of type array'],
    [[7], 'picture[0] must be a string, { row } or { grid }'],
    [['', { row: [{}, { disc: 'url(x)' }] }], 'picture[1].row[1].disc must be black, white,'],
    [[{ grid: [[{ style: 'color: red' }]] }], 'picture[0].grid[0][0] has an unknown field, "style"'],
    [[{ grid: [[null]] }], 'picture[0].grid[0][0] must be of type object'],
    [[{ row: [{ die: 7 }] }], 'picture[0].row[0].die is over its limit of 6'],
    [[{ row: [{ die: 1, card: 'K' }] }], 'picture[0].row[0] can be only one of'],
    [[{ row: [{ move: 3 }] }], 'picture[0].row[0].move must be a string or a list of strings'],
    [['x'.repeat(201)], 'picture[0] is over its limit of 200'],
    [many(2, { grid: many(32, many(32, {})) }), 'picture has over 1,200 items'],
  ])('names the fault in case %#', (picture, fault) => {
    expect(() => check(picture)).toThrow(`"draw" of Test gave a bad picture: ${fault}`);
  });

  it('gives text that cannot steer a terminal', () => {
    const words = fc.string({
      unit: fc.constantFrom('\x1b', '\x9b', '\n', '\r', '\u202e', 'a'),
      maxLength: 3,
    });
    fc.assert(
      fc.property(words, (text) => {
        const items = [{ text, label: text }, { card: text }, { disc: 'red', text }];
        const picture = [text, { row: items, label: text }, { grid: [items], columns: [text], rows: [text] }];
        const lines = formatPicture(check(picture)).split('\n');
        expect(lines).toHaveLength(4);
        expect(lines.join('')).not.toMatch(/[\p{Cc}\u202e]/u);
      }),
    );
  });
});

it('plays a move by two taps, and offers buttons where taps cannot choose', () => {
  const [pawn, ahead, capture] = [
    { move: ['a8=Q', 'a8=N', 'b8'] },
    { move: ['a8=Q', 'a8=N'] },
    { move: ['b8', 'Rb8'] },
  ];
  const picture = [{ row: [pawn, ahead, capture] }];
  const chosen = narrowMoves([], pawn);
  expect(needsButtons(picture, chosen)).toBe(false);
  expect(narrowMoves(chosen, capture)).toEqual(['b8']);
  expect(narrowMoves(chosen, pawn)).toEqual([]);
  expect(needsButtons(picture, narrowMoves(chosen, ahead))).toBe(true);
  expect(listOtherMoves(picture, ['b8', 'pass'])).toEqual(['pass']);
});

it('puts an item into words', () => {
  expect(describeItem({ disc: 'black', marked: true }, 'd3')).toBe('d3: black disc, marked');
  expect(describeItem({ card: 'Q', suit: 'hearts' })).toBe('queen of hearts');
  expect(describeItem({ card: null, suit: 'hearts' })).toBe('a card, face down');
});

describe('the examples', () => {
  it.each([ticTacToe, pig, tricks, kuhnPoker, othello])(
    '$name offers each seat just its legal moves',
    (game) => {
      const match = new Match(game, { seed: 'picture' });
      const random = createRandom('picture');
      for (;;) {
        const legal = [...match.getMoves()];
        const drawn = pictureOf(game, match.getBoard(match.turn), match.options, match.turn);
        expect(itemsOf(drawn).flatMap(movesOf)).toEqual(legal);
        expect(pictureOf(game, match.getBoard(null), match.options, null)).not.toEqual([]);
        if (match.isOver) break;
        match.makeMove(random.pick(legal));
      }
    },
  );

  it('Othello has the known numbers of openings', () => {
    const count = (position, depth) =>
      depth === 0
        ? 1
        : othello
            .getMoves(position)
            .reduce((sum, move) => sum + count(othello.makeMove(position, move), depth - 1), 0);
    expect([1, 2, 3, 4, 5].map((depth) => count(othello.startGame(), depth))).toEqual([4, 12, 56, 244, 1396]);
  });
});
