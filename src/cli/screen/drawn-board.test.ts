import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import { DrawnBoard } from './drawn-board.ts';

const grid = [
  [{ disc: 'red', text: 'K', move: ['a-b', 'a-c'] }, {}, { move: 'a-b' }],
  [{}, {}, { move: 'a-c' }],
];
const drawn = { picture: [{ grid }], otherMoves: ['pass'] };

it('takes a cursor to every move, in the picture or beside it', () => {
  const board = new DrawnBoard();
  const press = (...keys) => keys.map((key) => board.press(key, drawn)).at(-1);
  const screen = (isChoosing) => stripVTControlCharacters(board.draw(drawn, isChoosing));
  expect(press('enter', 'right')).toBeUndefined();
  expect(screen(true)).toBe('{K} · >*<\n ·  · {*}\n[pass]\nEnter plays a-b');
  expect(screen(false)).toBe(' K  ·  *\n ·  ·  *\n[pass]\n');
  expect(press('down', 'enter')).toBe('a-c');
  expect(press('down', 'enter')).toBe('pass');
});
