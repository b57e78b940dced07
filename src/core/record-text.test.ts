import { expect, it } from 'vitest';
import { InputError } from './errors.ts';
import { RECORD_LIMIT } from './record.ts';
import { parseRecord } from './record-text.ts';

const record = { format: 1, game: '2048', options: {}, seed: 's', moves: ['w'] };

it('reads a record with a byte-order mark and CRLF, or inside the output of play', () => {
  expect(parseRecord(`\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}\r\n`)).toEqual(
    record,
  );
  expect(parseRecord(JSON.stringify({ state: 'ongoing', board: {}, record }))).toEqual(record);
});

it('keeps outcomes, and fields that it does not know, as they were written', () => {
  const outcomes = [{ mood: 'calm', player: 'you', state: 'ongoing', score: 4, moves: 1, isUnaided: true }];
  const text = JSON.stringify({ event: 'final', ...record, outcomes, ownSeat: 0, online: true });
  expect(JSON.stringify(parseRecord(text))).toBe(text);
});

it.each([
  ['', /empty/],
  ['{"format": 1,', /not valid JSON/],
  ['{\n"format": NaN\n}', /^The record is not valid JSON: [^\n]*$/],
  ['[]', /not a Parlour record/],
  [{ ...record, format: 2 }, /has format 2.*Update Parlour/],
  [{ ...record, moves: [4] }, /"moves" must be a list of strings/],
  [{ ...record, seed: undefined }, /"seed" must be a string/],
  [{ ...record, gestures: [[0]] }, /"gestures"/],
  [{ ...record, result: { states: ['ongoing'], reason: 'time' } }, /"result"/],
  [{ ...record, options: [] }, /"options" must be an object/],
  [{ ...record, outcomes: [{ player: 'you', state: 'beaten' }] }, /"outcomes"/],
  [{ ...record, ownSeat: -1 }, /"ownSeat" must be a whole number from 0/],
  [{ ...record, online: 'yes' }, /"online" must be true or false/],
])('refuses %j', (value, message) => {
  const read = () => parseRecord(typeof value === 'string' ? value : JSON.stringify(value));
  expect(read).toThrow(InputError);
  expect(read).toThrow(message);
});

it('refuses a record over the limit', () => {
  expect(() => parseRecord(' '.repeat(RECORD_LIMIT + 1))).toThrow(/at most 16,000,000 characters/);
});
