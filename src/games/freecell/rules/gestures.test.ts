import { describe, expect, it } from 'vitest';
import { parseBoard } from '../notation/board-text.ts';
import { parseMove } from '../notation/move-text.ts';
import { dealCards } from './board.ts';
import { DECK } from './card.ts';
import { dropCard, findFinish, liftCards, tapCard } from './gestures.ts';
import { isWon, moveCard, moveRun } from './moves.ts';
import { assignSlots } from './slots.ts';

const BOARD = parseBoard(`Foundations: H-7 C-7 D-7 S-5
  Freecells: - KD
  : 6S QS JH TS 9H 8C
  : 7S KH
  : KC 8H QC
  : 8D 9C 9S KS
  : 8S TC TD JC JS JD QD TH
  : 9D QH
  :
  :`);

describe('runs', () => {
  const RUN = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS'.split(' ');
  const SPACES = [0, 1, 2, 4].flatMap((cells) => [0, 1, 2, 3].map((columns) => [cells, columns]));

  it.each(SPACES)('move up to the limit with %i cells and %i spare columns', (cells, spare) => {
    const most = (cells + 1) * 2 ** spare;
    for (const target of ['KS', '0']) {
      for (let length = 1; length <= Math.min(most + 1, RUN.length); length++) {
        const run = RUN.slice(0, length);
        const others = DECK.filter((card) => card !== 'KS' && !run.includes(card));
        const filled = 6 - spare - (target === '0' ? 1 : 0);
        const rest = Array.from({ length: 6 }, (_, index) => (index < filled ? [others.pop()] : []));
        const start = { ...dealCards(1, cells), columns: [[...others, ...run], ['KS'], ...rest] };
        if (length > most) {
          expect(() => moveRun(start, 'QH', target)).toThrow(`room to move only ${most} card`);
          continue;
        }
        const { columns, cells: held } = moveRun(start, 'QH', target).reduce(moveCard, start);
        expect(columns).toContainEqual(target === '0' ? run : ['KS', ...run]);
        expect(held).toEqual(start.cells);
      }
    }
  });
});

describe('parseMove', () => {
  it.each([
    ['TH F', ['th f', '10h f', 'THF', '10♥ -> free', '5a', '5 c', 'Move the ten of hearts to a free cell']],
    ['8C S', ['8c s', '8c home', '1h', '8C to foundation']],
    ['QC KH', ['qc kh', 'QCKH', 'qc on kh', '32', '3-2', 'qc 2']],
    ['KD 0', ['kd 0', 'b7', 'b0', 'kd to an empty column']],
    ['8C 0', ['17v1']],
    ['TH F', ["('TH', 'F')", '("10H","F")', "['th', 'f'],", '(TH, F)', '(‘TH’, ‘F’)', "('TH', 'free cell')"]],
    ['QC KH', ["('QC', 'KH')", "[('QC', 'KH')]", '(3, 2)']],
    ['KD 0', ["('KD', '0')", "('KD', 0)"]],
  ])('reads %s', (move, forms) => {
    for (const form of forms) expect(parseMove(form, BOARD), form).toEqual([move]);
  });

  it('expands a run, by its card or by its places', () => {
    expect(parseMove('9H 0', BOARD)).toEqual(['8C F', '9H 0', '8C 9H']);
    expect(parseMove('12', BOARD)).toEqual(parseMove('QS KH', BOARD));
    expect(parseMove('17', BOARD).reduce(moveCard, BOARD).columns[0]).toEqual(['6S']);
  });

  it.each([
    ['a1', 'Free cell a is empty.'],
    ['1b', 'That free cell is full.'],
    ['1e', 'There is no free cell e.'],
    ['71', 'Column 7 is empty.'],
    ['11', 'That would leave the board as it is.'],
    ['6S 0', 'The six of spades is under the queen of spades.'],
    ['AH F', 'The ace of hearts is already home.'],
    ["('8C', 'S'), ('9H', 'F')", 'is not a move.'],
    ['hello', '"hello" is not a move.'],
  ])('refuses %s', (text, reason) => expect(() => parseMove(text, BOARD)).toThrow(reason));
});

describe('gestures', () => {
  it('lifts a run, and nothing under it', () => {
    expect(liftCards(BOARD, 'TS')).toEqual(['TS', '9H', '8C']);
    expect([liftCards(BOARD, '6S'), liftCards(BOARD, 'AH')]).toEqual([[], []]);
  });

  it('says where a card can be dropped, and why not elsewhere', () => {
    const places = [
      { kind: 'foundation' },
      ...BOARD.columns.map((_, index) => ({ kind: 'column', index })),
      ...BOARD.cells.map((_, index) => ({ kind: 'cell', index })),
    ];
    const drops = places.filter((place) => dropCard(BOARD, 'QS', place).moves?.length);
    expect(drops.map(({ index }) => index)).toEqual([1, 6, 7]);
    expect(dropCard(BOARD, 'QC', { kind: 'column', index: 3 }).refusal).toMatch('goes on a red king');
    expect(dropCard(BOARD, 'KD', { kind: 'cell', index: 3 })).toEqual({ moves: [] });
  });

  it.each([
    ['8C', '8C S'],
    ['QC', 'QC KH'],
    ['KS', 'KS 0'],
    ['TH', 'TH F'],
  ])('makes the sensible move for a tap on %s', (card, move) => {
    expect(tapCard(BOARD, card)).toEqual({ moves: [move] });
  });

  it('finishes only a game that needs no more thought', () => {
    const ending = parseBoard('Foundations: H-K C-J D-Q S-K\nFreecells: KD\n: KC QC');
    expect(isWon(findFinish(ending).reduce(moveCard, ending))).toBe(true);
    expect(findFinish(BOARD)).toBeUndefined();
  });
});

describe('slotted', () => {
  it('keeps cards where they were dropped, through later moves and undo', () => {
    const boards = [BOARD];
    for (const move of ['TH F', 'KS 0', 'TH 0', 'QD F']) boards.push(moveCard(boards.at(-1), move));
    let slotted = assignSlots(boards[1], assignSlots(BOARD), {
      card: 'TH',
      place: { kind: 'cell', index: 3 },
    });
    slotted = assignSlots(boards[2], slotted, { card: 'KS', place: { kind: 'column', index: 7 } });
    const dropped = slotted.board;
    expect([dropped.cells, dropped.columns.slice(6)]).toEqual([
      [null, 'KD', null, 'TH'],
      [[], ['KS']],
    ]);
    slotted = assignSlots(boards[4], assignSlots(boards[3], slotted));
    expect(slotted.board.columns.slice(6)).toEqual([['TH'], ['KS']]);
    expect(assignSlots(boards[2], slotted).board).toEqual(dropped);
  });
});
