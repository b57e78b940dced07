import { expect, it } from 'vitest';
import { describeResult } from './record.ts';

it.each([
  ['lost won', 'rules', 'Bo won.'],
  ['won won', 'rules', 'You and Bo won.'],
  ['won won won', 'rules', 'Everybody won.'],
  ['lost lost', 'resignation', 'A player resigned. You and Bo lost.'],
  ['won lost won', 'time', 'Bo ran out of time. You and Cy won.'],
  ['lost drawn drawn', 'rules', 'Bo and Cy drew.'],
  ['drawn drawn drawn', 'rules', 'It is a draw.'],
])('words the result %s, by %s', (states, reason, sentence) => {
  expect(describeResult({ states: states.split(' '), reason }, ['you', 'Bo', 'Cy'])).toBe(sentence);
});

it("ends a bot's own words with a full stop", () => {
  const result = { states: ['lost', 'won'], reason: 'forfeit', note: 'SyntaxError: invalid syntax' };
  expect(describeResult(result, ['Al', 'Bo'])).toMatch(/ invalid syntax\. Bo won\.$/);
});
