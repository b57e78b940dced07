import { expect, it } from 'vitest';
import { dealCards } from '../../../../games/freecell/rules.ts';
import { finishDraft, formatSlots, insertGap, parseDraft, putCard, removeCard, slotsOf } from './draft.ts';

const DEAL = dealCards(617);
const DEALT = slotsOf(DEAL).filter(Boolean);
const blank = (isDown = false) => parseDraft('', Number.NaN, isDown, 4);
const enter = (draft, cards) => cards.reduce(putCard, draft);

it('takes a missed card in at any place of a deal, and names it until then', () => {
  for (const [index, card] of DEALT.slice(0, -1).entries()) {
    const short = enter(blank(), DEALT.toSpliced(index, 1));
    if (!card.startsWith('A')) expect(() => finishDraft(short)).toThrow(/^Still missing: [^ ]+\.$/);
    expect(finishDraft(putCard(insertGap({ ...short, cursor: 8 + index }), card))).toEqual(DEAL);
  }
});

it('inserts and removes within one column when going down', () => {
  const full = { ...blank(true), slots: slotsOf(DEAL), cursor: 17 };
  const removed = removeCard(full);
  expect(formatSlots(removed.slots)).not.toContain(DEAL.columns[1][1]);
  expect(finishDraft(putCard(insertGap(removed), DEAL.columns[1][1]))).toEqual(DEAL);
  expect(() => finishDraft(insertGap(full))).toThrow('Column 2 has a gap.');
});

it('moves a card that was entered twice, and takes back the last', () => {
  const draft = enter(blank(), ['KH', 'QH', 'KH']);
  expect(draft.slots.slice(8)).toEqual([null, 'QH', 'KH']);
  expect(removeCard(draft)).toMatchObject({ cursor: 10, slots: draft.slots.with(10, null) });
  expect(removeCard(blank())).toBeUndefined();
});

it('never pushes a card out of the free cells', () => {
  const draft = enter({ ...blank(), cursor: 0 }, ['KH', 'KS', 'KC', 'KD']);
  expect([draft.cursor, insertGap({ ...draft, cursor: 0 })]).toEqual([8, undefined]);
  expect(finishDraft(draft).cells).toEqual(['KH', 'KS', 'KC', 'KD']);
});

it('reads what it writes, and makes gaps of anything else', () => {
  expect(finishDraft(parseDraft(formatSlots(slotsOf(DEAL)), 8, false, 4))).toEqual(DEAL);
  expect(parseDraft('KH??KHQS2C', -1, false, 4)).toMatchObject({
    slots: ['KH', null, null, 'QS', null],
    cursor: 8,
  });
});
