import type { Advisor, Analysis } from '../../../core/advice.ts';
import { capitalise } from '../../../core/text.ts';
import { checkCode } from '../notation/move-text.ts';
import {
  type Board,
  type Code,
  countCodes,
  drawCode,
  isLastRow,
  type Move,
  type Position,
} from '../rules/board.ts';
import type { Options } from '../rules/options.ts';
import { Candidates, type Outlook, outlookOf } from '../solver/candidates.ts';
import { getKernel } from '../solver/load-kernel.ts';
import { findBest } from '../solver/search.ts';
import { describeRemaining, explainGuess, listFacts } from './reasons.ts';

export interface Detail {
  /** How many codes fit the rows so far. */
  remaining: number;
  /** What is certain so far, such as "no yellow". */
  facts: string[];
  /** For each move of the analysis. Empty while the code is being made. */
  outlooks: Record<Code, Outlook>;
}

function adviseMaker(board: Board, codes: Code[]): Analysis<Move, Detail> {
  const reason = 'Against a breaker who knows nothing of your habits, any code will do.';
  return {
    moves: [...new Set(codes)].map((move) => ({ move, value: 0, exact: false, reason })),
    summary: 'A code picked at random gives nothing away.',
    detail: { remaining: countCodes(board), facts: [], outlooks: {} },
  };
}

/**
 * A move's value is minus the guesses still needed on average, itself included. The detail has the codes that
 * each move is expected to leave, and the clues that it ignores.
 */
export function createAdvisor(): Advisor<Position, Board, Move, Options, Detail> {
  return {
    async analyse({ board, random, consider = [], timeMs, threads, signal }) {
      signal?.throwIfAborted();
      if (board.stage === 'making') return adviseMaker(board, [drawCode(board, random), ...consider]);
      if (board.stage !== 'breaking') return { moves: [], summary: 'The game is over.' };
      for (const guess of consider) checkCode(guess, board, 'guess');
      const question = { rules: board, clues: board.rows, random, consider, isLastRow: isLastRow(board) };
      const ratings = await findBest(question, { timeMs, threads, signal });
      const candidates = new Candidates(await getKernel(), board, board.rows);
      const facts = board.rows.length > 0 ? listFacts(candidates.census, board) : [];
      const outlooks: Record<Code, Outlook> = {};
      const moves = ratings
        .toSorted((a, b) => a.guessesLeft - b.guessesLeft)
        .map(({ guess, guessesLeft, exact }, rank) => {
          const outlook = outlookOf(candidates, guess);
          outlooks[guess] = outlook;
          const reason = explainGuess(guess, outlook, board, rank === 0);
          return { move: guess, value: -guessesLeft, exact, reason };
        });
      const known = facts.length > 0 && candidates.count > 1 ? ` ${capitalise(facts.join('; '))}.` : '';
      const summary = describeRemaining(candidates.count) + known;
      return { moves, summary, detail: { remaining: candidates.count, facts, outlooks } };
    },
  };
}
