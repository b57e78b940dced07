import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addGame, addTry, dayOf, keyOf, mergeEntries, streakOf, TRIES, UNTRIED } from './days.ts';
import { describeEntry, formatShare } from './share.tsx';

const won = { isOver: true, isWon: true, count: 1 };
const entries = (...days) => new Map(days.map(([day, entry = won]) => [keyOf('2048', day), entry]));

it("goes by the player's own calendar", () => {
  expect([dayOf(new Date(2027, 0, 1, 0, 1)), dayOf(new Date(2026, 11, 31, 23, 59))]).toEqual([
    '2027-01-01',
    '2026-12-31',
  ]);
});

it('keeps a streak through the day that is still open, and ends it at a gap or a failure', () => {
  const past = [['2026-12-28'], ['2026-12-30'], ['2026-12-31']];
  expect(streakOf(entries(...past), '2048', '2027-01-01')).toBe(2);
  expect(streakOf(entries(...past, ['2027-01-01']), '2048', '2027-01-01')).toBe(3);
  expect(streakOf(entries(...past, ['2027-01-01', { ...won, isWon: false }]), '2048', '2027-01-01')).toBe(0);
  expect(streakOf(entries(...past), '2048', '2027-01-02')).toBe(0);
  expect(streakOf(entries(...past), 'freecell', '2027-01-01')).toBe(0);
});

it('shares counts alone', () => {
  expect(formatShare('connect-four', '2027-01-01', { isWon: true, count: 2 }, 3)).toBe(
    'Parlour 2027-01-01 · Connect Four\n🟥🟩 Solved in 2 tries\n3 days in a row',
  );
});

it('gives no try back and undoes no result, whatever a backup says', () => {
  const tried = fc.array(fc.boolean(), { maxLength: 5 }).map((tries) => tries.reduce(addTry, UNTRIED));
  fc.assert(
    fc.property(tried, tried, (here, other) => {
      const merged = mergeEntries(here, other);
      expect(merged.count).toBeGreaterThanOrEqual(here.count);
      expect(merged.count).toBeLessThanOrEqual(TRIES);
      expect(merged.isOver).toBe(here.isOver || other.isOver);
      expect(merged.isWon).toBe(here.isOver ? here.isWon : other.isWon);
      expect(mergeEntries(merged, other)).toBe(merged);
    }),
  );
});

it('keeps the shortest win, and calls it helped if an earlier attempt was', () => {
  const open = { ...UNTRIED, par: 80 };
  const describeAfter = (...outcomes) => describeEntry(outcomes.reduce(addGame, open));
  expect(describeAfter({ movesToWin: 90 }, { movesToWin: 95 }, { isUnaided: false })).toBe(
    'Won in 90 moves, par 80',
  );
  expect(describeAfter({ isUnaided: false }, { movesToWin: 85 })).toBe('Won in 85 moves, par 80, with help');
  const won = addGame(open, { movesToWin: 90 });
  expect([mergeEntries(won, { ...open, isOver: true }), mergeEntries(open, won)]).toEqual([won, won]);
});
