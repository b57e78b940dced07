import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Console } from './console.ts';
import { LetterKeys } from './letter-keys.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** What some keys do: a slide is its letter, and an entered line is in brackets. */
function press(keys, gapMs) {
  let done = '';
  const letterKeys = new LetterKeys(
    { letters: 'wasd', words: ['down'] },
    ['save', 'solve', 'new'],
    (letter) => {
      done += letter;
    },
  );
  const screen = new (class extends Console {
    get letterKeys() {
      return letterKeys;
    }
    enter(line) {
      if (line) done += `[${line}]`;
    }
  })();
  for (const key of keys) {
    screen.handleInput(key, {});
    vi.advanceTimersByTime(gapMs);
  }
  vi.runAllTimers();
  return done;
}

it.each([
  ['wasdssadds', 0, 'wasdssadds'],
  ['wasdssadds', 2000, 'wasdssadds'],
  ['s', 0, 's'],
  ['s\ra\r', 100, 'sa'],
  ['save was.json\r', 800, '[save was.json]'],
  ['wasolve\rssave\rdown\rnew\r', 250, 'wa[solve]s[save][down][new]'],
  ['s:save\r', 0, 's[:save]'],
  ['a:save\r', 5000, 'a[:save]'],
  ['sa\b\b', 100, ''],
  ['sabe\r', 100, '[sabe]'],
])('reads %j, at %i ms a key, as %j', (keys, gapMs, done) => {
  expect(press(keys, gapMs)).toBe(done);
});
