import { expect, it } from 'vitest';
import { Match } from '../../../core/match.ts';
import { rules } from '../../../games/freecell/rules.ts';
import { nameGesture } from './name-gesture.ts';

it('names a run by the card that was held, and counts what went home after it', () => {
  const board = 'Foundations: H-9 C-K D-K S-9\n: TH QS JH TS\n: QH JS KH\n: KS\n:\n:\n:\n:\n:';
  const play = (autoplay) => new Match(rules.game, { options: { board, autoplay } }).play('12');
  const lead = rules.nameMove('QS KH');
  expect(nameGesture(play('off'))).toBe(`${lead}, a run of 3`);
  expect(nameGesture(play('safe'))).toBe(`${lead}, a run of 3, then ${play('safe').length - 5} home`);
  expect(nameGesture(['AS S', '2S S'])).toBe(`${rules.nameMove('AS S')}, then 1 home`);
});
