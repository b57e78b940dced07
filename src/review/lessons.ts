import type { Match } from '../core/match.ts';
import { isSlip, type ReviewedMove, rankSlips } from './review.ts';

const MOST_LESSONS = 10;

const hasWon = (match: Match, seat: number) =>
  match.result?.reason === 'rules' && match.getState(seat) === 'won';

/** These seats' worst gestures, in the order of play. Nobody is asked to improve on the one that won. */
export function pickLessons(match: Match, gestures: ReviewedMove[], learners: number[]): ReviewedMove[] {
  const isWinning = ({ index, seat }: ReviewedMove) => index === match.moveCount - 1 && hasWon(match, seat);
  return rankSlips(gestures)
    .filter((slip) => learners.includes(slip.seat) && slip.best !== slip.move && !isWinning(slip))
    .slice(0, MOST_LESSONS)
    .sort((one, other) => one.index - other.index);
}

/** Why a try at a lesson is right, or undefined if it is not. `trial` is the match just after the try. */
export function judgeTry(slip: ReviewedMove, tried: ReviewedMove, trial: Match): string | undefined {
  const isSound = tried.loss !== null && !isSlip(tried);
  const isBest = isSound && tried.best === tried.move;
  if (hasWon(trial, slip.seat)) return 'It wins the game.';
  // An estimate may come out differently a second time, so the two moves that are known keep their verdicts.
  if (tried.move === slip.best) return isBest ? tried.reason : 'That is the move that the review found.';
  return isSound && tried.move !== slip.move ? tried.reason : undefined;
}
