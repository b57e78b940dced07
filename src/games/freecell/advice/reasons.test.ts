// Each sentence is read back, as a player would read it, and its claims are tried on the board.
import { expect, it } from 'vitest';
import { judge } from '../../../../test/support/review.ts';
import { Match } from '../../../core/match.ts';
import { createRandom } from '../../../core/random.ts';
import { openView } from '../../../core/view.ts';
import { parseMove } from '../notation/move-text.ts';
import { formatSteps, readStep } from '../notation/report.ts';
import {
  canGoHome,
  columnWith,
  countEmptyCells,
  countEmptyColumns,
  dealCards,
  isHome,
  topCards,
} from '../rules/board.ts';
import { abbreviateCards, DECK, fitsOn, rankOf } from '../rules/card.ts';
import { freecell } from '../rules/game.ts';
import { isLegal, moveCard, whyNotRun } from '../rules/moves.ts';
import { solve } from '../solver/solve.ts';
import { createAdvisor } from './advisor.ts';
import { explainMove } from './reasons.ts';

const isUncovered = ({ before, after }, card) =>
  !topCards(before).includes(card) && topCards(after).includes(card);

const CLAIMS = [
  [
    /as no other card needs it/,
    ({ after, head }) =>
      DECK.every((card) => !fitsOn(card, head) || isHome(after, card) || rankOf(card) === 1),
  ],
  [/to uncover (\w\w)/, isUncovered],
  [
    /to uncover (\w\w), which can then go home/,
    (step, card) => isUncovered(step, card) && isLegal(step.after, `${card} S`),
  ],
  [
    /to uncover (\w\w), which can then take (\w\w)/,
    (step, card, rider) => isUncovered(step, card) && !whyNotRun(step.after, rider, card),
  ],
  [
    /to dig towards (\w\w), which is the next of its suit to go home/,
    ({ before, after, head }, card) =>
      columnWith(before, card).includes(head) && canGoHome(after, card) && !topCards(after).includes(card),
  ],
  [/so that it can take (\w\w)/, ({ after, head }, rider) => !whyNotRun(after, rider, head)],
  [/to empty a free cell/, ({ before, after }) => countEmptyCells(after) > countEmptyCells(before)],
  [/to empty a column/, ({ before, after }) => countEmptyColumns(after) > countEmptyColumns(before)],
  [
    /which only swaps one empty column for another/,
    ({ before, after }) => countEmptyColumns(after) === countEmptyColumns(before),
  ],
];

/** Fails unless the sentence is true of the line's first step, and gives the claim that it made. */
function check(before, line, sentence) {
  const { moves, cards } = readStep(before, line);
  const step = { before, after: moves.reduce(moveCard, before), head: cards[0] };
  const terse = abbreviateCards(sentence).replaceAll(/the (?=[A-Z\d]{2})/g, '');
  const [pattern, holds] = CLAIMS.find(([claim]) => new RegExp(`, ${claim.source}\\.$`).test(terse)) ?? [];
  expect(holds?.(step, ...pattern.exec(terse).slice(1)), sentence).toBe(true);
  return pattern;
}

it('says only what is true of the board, at every move of many solutions', async () => {
  const claims = [];
  for (const deal of [83871, ...Array.from({ length: 40 }, (_, index) => index + 1)]) {
    const { moves } = await solve({ deal, effort: deal > 40 ? 'short' : 'fast' });
    moves.reduce((board, move, index) => {
      claims.push(check(board, moves.slice(index), explainMove(board, moves.slice(index))));
      return moveCard(board, move);
    }, dealCards(deal));
  }
  expect(claims.length).toBeGreaterThan(4000);
  expect(new Set(claims).size).toBeGreaterThanOrEqual(CLAIMS.length - 1);
});

it('says only what is true of any move that a player may consider', async () => {
  const random = createRandom('considered');
  let checked = 0;
  for (let deal = 1; deal <= 4; deal++) {
    const match = new Match(freecell, { seed: 'test', options: { deal } });
    const advisor = createAdvisor();
    while (!match.isOver) {
      const turn = openView(freecell, match.getView());
      const consider = match.moveCount % 5 === 0 ? [random.pick(match.getMoves())] : [];
      const { moves } = await advisor.analyse({ ...turn, consider });
      for (const { line, reason, move } of moves.filter((advice) => advice.line)) {
        check(turn.board, line, reason);
        expect(parseMove(reason.split(',')[0], turn.board)).toEqual([move]);
        checked++;
      }
      match.makeMove(moves[0].move);
    }
  }
  expect(checked).toBeGreaterThan(250);
});

it('never says in the review of deal 83871 that a card can go home before its turn', async () => {
  const { moves } = await solve({ deal: 83871 });
  const review = await judge('freecell', moves, { options: { deal: 83871 } });
  const promises = review.moves.flatMap(({ reason, index }) => {
    const [, card] = /uncover the (\w\w), which can then go home/.exec(abbreviateCards(reason)) ?? [];
    return card ? canGoHome(moves.slice(0, index + 1).reduce(moveCard, dealCards(83871)), card) : [];
  });
  expect(new Set(promises)).toEqual(new Set([true]));
});

it.each([
  [11982, [], false],
  [11982, ['KC F'], false],
  [1, ['6S F', '6D F', '3S F', '4C F'], true],
])('advises undoing in deal %i after %j only if that can help', async (deal, moves, helps) => {
  const match = new Match(freecell, { seed: 'test', options: { deal } });
  for (const move of moves) match.makeMove(move);
  const analysis = await createAdvisor().analyse(openView(freecell, match.getView()));
  expect(analysis.detail).toEqual({ verdict: 'unsolvable', start: helps ? 'solved' : 'unsolvable' });
  expect(analysis.moves[0].reason.includes('Undo')).toBe(helps);
});

it('numbers the steps of a solution by the moves that its verdict counts', async () => {
  const solution = await solve({ deal: 617 });
  const numbers = formatSteps(dealCards(617), solution).match(/[\d-]+(?=\. )/g);
  expect(numbers.some((number) => number.includes('-'))).toBe(true);
  expect(solution.summary).toBe(`Solved in ${numbers.at(-1)} moves.`);
});
