import { describe, expect, it } from 'vitest';
import { IllegalMoveError } from '../../../core/errors.ts';
import { Match } from '../../../core/match.ts';
import { connectFour } from './game.ts';

function play(moves, options = {}) {
  const match = new Match(connectFour, { options });
  for (const move of moves) match.makeMove(move);
  return match;
}

const lineOf = (match) => match.getBoard().winningLine.map(({ row, column }) => `${row}${column}`);

describe('Connect Four', () => {
  it.each([
    ['across', '1122334', '50 51 52 53'],
    ['down', '1212121', '20 30 40 50'],
    ['rising', '12233434474', '50 41 32 23'],
    ['falling', '76655454414', '23 34 45 56'],
    ['five long', '112244553', '50 51 52 53 54'],
  ])('marks a win %s', (_, moves, line) => {
    const match = play(moves);
    expect(lineOf(match).join(' ')).toBe(line);
    expect([match.getState(0), match.getState(1)]).toEqual(['won', 'lost']);
    expect([...match.getMoves()]).toEqual([]);
  });

  it('does not wrap a line round the edge', () => {
    expect(play('6677112').getState()).toBe('ongoing');
  });

  it('draws on a full board', () => {
    const match = play('1212212134344343', { rows: 4, columns: 4 });
    expect([match.getState(0), match.getState(1)]).toEqual(['drawn', 'drawn']);
  });

  it('lists the top row first', () => {
    expect(play('22', { rows: 4, columns: 4 }).getBoard()).toEqual({
      rows: [
        [0, 0, 0, 0],
        [0, 0, 0, 0],
        [0, 2, 0, 0],
        [0, 1, 0, 0],
      ],
      turn: 0,
      winner: null,
      lastMove: { row: 2, column: 1 },
      winningLine: [],
    });
  });

  it.each([
    ['444444', '4', 'Column 4 is full.'],
    ['', '8', 'The columns are 1 to 7.'],
    ['', '0', 'no column "0"'],
    ['', '04', 'no column "04"'],
    ['1212121', '3', 'The game is over.'],
  ])('after "%s" refuses %s and changes nothing', (moves, move, reason) => {
    const match = play(moves);
    const before = structuredClone(match.position);
    expect(() => match.makeMove(move)).toThrow(IllegalMoveError);
    expect(() => match.makeMove(move)).toThrow(reason);
    expect(match.position).toEqual(before);
  });

  it('plays other sizes and line lengths', () => {
    const options = { rows: 12, columns: 12, connect: 5 };
    const moves = ['12', '1', '11', '1', '10', '1', '9', '1'];
    expect(play(moves, options).getState()).toBe('ongoing');
    expect(play([...moves, '8'], options).getState()).toBe('won');
    expect(() => play('', { connect: 8 })).toThrow('A line of 8 does not fit');
  });

  it('reads a column as people type it', () => {
    const match = play('');
    expect([' 4 ', 'D', 'column 4', '４'].flatMap((text) => match.play(text))).toEqual(['4', '4', '4', '4']);
    expect(() => match.play('h')).toThrow('from a to g');
  });

  it('draws the winning line in brackets', () => {
    const match = play('11223', { rows: 4, columns: 4, connect: 3 });
    expect(connectFour.formatBoard(match.getBoard()).split('\n').slice(2)).toEqual([
      ' O  O  .  .',
      '[X][X][X] .',
      ' 1  2  3  4',
    ]);
  });

  it('draws nothing from chance', () => {
    const noChance = new Proxy({}, { get: () => expect.unreachable() });
    const start = connectFour.startGame({ rows: 6, columns: 7, connect: 4 }, noChance);
    expect(connectFour.makeMove(start, '4', noChance)).toEqual(play('4').position);
  });
});
