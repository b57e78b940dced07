import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IllegalMoveError, InputError } from '../../../core/errors.ts';
import { take } from '../../../core/game.ts';
import { Match } from '../../../core/match.ts';
import { createRandom } from '../../../core/random.ts';
import { openView } from '../../../core/view.ts';
import { drawCode, fitsClue, scoreGuess } from './board.ts';
import { mastermind } from './game.ts';

const start = (options = {}, seed = 'test') => new Match(mastermind, { seed, options });

describe('feedback', () => {
  test.each([
    ['rbgy', 'brrr', 0, 2],
    ['rrbg', 'ryry', 1, 1],
    ['rrbb', 'bbrr', 0, 4],
    ['rbgy', 'rrrr', 1, 0],
    ['rbgy', 'rbgy', 4, 0],
  ])('code %s, guess %s', (code, guess, black, white) => {
    expect(scoreGuess(code, guess)).toEqual({ black, white });
    expect(scoreGuess(guess, code)).toEqual({ black, white });
  });
});

describe('typing a guess', () => {
  test.each([
    'r,b,g,y',
    'R B G Y',
    'rbgy',
    'red blue green yellow',
    '1234',
    ' 1, 2, 3, 4 ',
    'rb gy',
    'ｒｂｇｙ',
  ])('%s', (text) => expect(start().play(text)).toEqual(['rbgy']));

  test("digits follow the palette's order, and 0 is the tenth", () => {
    expect(start({ colours: 'blue,purple,yellow,orange,green,black' }).play('1236')).toEqual(['bpyk']);
    expect(start({ colours: 10 }).play('1290')).toEqual(['rbkc']);
    expect(start({ colours: 10 }).play('1 2 9 10')).toEqual(['rbkc']);
  });

  test.each([
    [{}, 'rbg', 'A guess has 4 pegs, and this has 3.'],
    [{}, 'rbgk', 'Peg 4 of the guess, black, is not a colour in play.'],
    [{}, '1237', 'Peg 4 of the guess, "7", is not'],
    [{}, 'red pink red red', 'Peg 2 of the guess, "pink", is not'],
    [{ pegs: 8, colours: 3 }, 'rrrrrrry', 'Peg 8 of the guess, yellow'],
    [{ repeats: false }, 'rbgb', 'the guess repeats blue'],
  ])('%j refuses %s', (options, text, reason) => {
    const match = start(options);
    expect(() => match.play(text)).toThrow(IllegalMoveError);
    expect(() => match.play(text)).toThrow(reason);
    expect(match.moveCount).toBe(0);
  });

  test('makeMove takes only the notation', () => {
    expect(() => start().makeMove('1234')).toThrow(IllegalMoveError);
    expect(() => start().makeMove('RBGY')).toThrow(IllegalMoveError);
  });
});

describe('options', () => {
  test('have one stored form, which reads back unchanged', () => {
    const { options } = start({ colours: 'Blue, purple,YELLOW', code: '1 2 3 3', first: 'blue blue p p' });
    expect(options).toMatchObject({ colours: 'blue,purple,yellow', code: 'bpyy', first: 'bbpp' });
    expect(start(options).options).toEqual(options);
    expect(start({ colours: 'red,blue,green' }).options.colours).toBe(3);
  });

  test.each([
    [{ colours: 11 }, 'from 3 to 10'],
    [{ colours: 'red,pink,blue' }, 'no colour "pink"'],
    [{ colours: 'red,blue,red' }, 'red twice'],
    [{ colours: 'red,blue' }, 'at least 3'],
    [{ pegs: 5, colours: 4, repeats: false }, '5 pegs need at least 5 colours'],
    [{ first: 'rrb' }, 'The option "first"'],
  ])('refuse %j', (options, reason) => {
    expect(() => start(options)).toThrow(InputError);
    expect(() => start(options)).toThrow(reason);
  });
});

describe('one seat', () => {
  test('a seed always gives the same code', () => {
    const codes = [{}, { pegs: 8, colours: 10 }, { colours: 10, repeats: false }].map(
      (options) => start(options, 'golden').position.code,
    );
    expect(codes).toMatchInlineSnapshot(`
      [
        "byyo",
        "vyyygvov",
        "vywg",
      ]
    `);
  });

  test('a win keeps its row, and the board shows the unused ones', () => {
    const match = start({ code: 'rbgy', guesses: 3 });
    match.play('brrr');
    expect(match.getBoard(0)).not.toHaveProperty('code');
    expect(match.getView().options).not.toHaveProperty('code');
    match.play('rbgy');
    expect([match.getState(), match.getScore(), [...match.getMoves()]]).toEqual(['won', 2, []]);
    expect(mastermind.formatBoard(match.getBoard(), match.options).split('\n')).toEqual([
      '   1  b r r r   0 black, 2 white',
      '   2  r b g y   4 black, 0 white',
      '   3  . . . .',
      'Code  r b g y',
    ]);
  });

  test('a loss reveals the code', () => {
    const match = start({ code: 'rbgy', guesses: 1 });
    match.play('rrrr');
    expect([match.getState(), match.getScore(), match.getBoard(null).code]).toEqual(['lost', 0, 'rbgy']);
  });

  test('moves are listed lazily', () => {
    expect(take(start({ pegs: 8, colours: 10 }).getMoves(), 2)).toEqual(['rrrrrrrr', 'rrrrrrrb']);
    expect(new Set(start({ colours: 10, repeats: false }).getMoves()).size).toBe(5040);
  });
});

describe('two seats', () => {
  test('only the maker sees the code, and undo stops at it', () => {
    const match = start({ seats: 2 });
    expect([match.turn, mastermind.secrets.hidesMove(match.position)]).toEqual([0, true]);
    match.play('oopy');
    expect([match.turn, mastermind.secrets.hidesMove(match.position)]).toEqual([1, false]);
    expect([0, 1, null].map((seat) => match.getBoard(seat).code)).toEqual(['oopy', undefined, undefined]);
    match.play('rrbb');
    expect([match.undo(), match.undo()]).toEqual([true, false]);
    match.play('oopy');
    expect(match.result.states).toEqual(['lost', 'won']);
  });

  test.each([
    ['oopx', 'Peg 4 of the code is not a colour in play.'],
    ['oopy', 'Colours may not repeat in this game, and the code repeats a colour.'],
  ])('refusing the code %s does not repeat it', (text, reason) => {
    expect(() => start({ seats: 2, repeats: false }).play(text)).toThrow(reason);
  });
});

test('an imagined code fits the board at every size', () => {
  const sizes = fc.record({
    pegs: fc.integer({ min: 3, max: 8 }),
    colours: fc.integer({ min: 3, max: 10 }),
    repeats: fc.boolean(),
  });
  const property = fc.property(sizes, fc.string(), fc.nat(10), (size, seed, turns) => {
    fc.pre(size.repeats || size.colours >= size.pegs);
    const match = start(size, seed);
    const random = createRandom(`guesses ${seed}`);
    while (match.moveCount < turns && !match.isOver) match.makeMove(drawCode(match.position, random));
    const imagined = openView(mastermind, match.getView()).imagine();
    expect(imagined.rows.every((row) => fitsClue(imagined.code, row))).toBe(true);
    expect(mastermind.getBoard(imagined, 0)).toEqual(match.getBoard(0));
  });
  fc.assert(property, { numRuns: 50 });
});
