import type { Advice, Advisor, Coach, Moment, Verdict } from '../core/advice.ts';
import { seatsOf, take } from '../core/game.ts';

/** A whole game's trials are kept to about this, however long the game. */
const REVIEW_MS = 4000;
const LEAST_MOVE_MS = 20;
/** Estimates this close are within their noise. */
const NOISE = 0.02;

function toVerdict(moment: Moment, best: Advice, played: Advice): Verdict {
  const exact = best.exact && played.exact;
  const gap = best.value - played.value;
  const isBest = gap <= (exact ? 0 : NOISE);
  const isForced = take(moment.moves, 2).length === 1;
  const isOpponent = moment.seat !== 0 && seatsOf(moment.game, moment.options) === 2;
  return {
    best: isBest ? played.move : best.move,
    loss: isForced ? null : isBest ? 0 : gap,
    exact,
    reason: isForced ? 'It was the only move.' : played.reason,
    ...(!isBest && { nudge: `There is a better move. ${best.reason}`, line: best.line }),
    standing: isOpponent ? 1 - played.value : played.value,
  };
}

/** Coaches any game, from an advisor whose values run from 0 to 1. */
export function createEstimatingCoach(advisor: Advisor): Coach {
  return {
    measure: "The first player's prospects",
    async *judge(moments, budget) {
      const timeMs = budget.timeMs ?? Math.max(LEAST_MOVE_MS, REVIEW_MS / moments.length);
      for (const moment of moments) {
        const { moves } = await advisor.analyse({ ...moment, ...budget, timeMs, consider: [moment.move] });
        const played = moves.find(({ move }) => move === moment.move);
        if (!played) throw new Error(`The advisor gave no value for ${moment.move}.`);
        yield toVerdict(moment, moves[0] ?? played, played);
      }
    },
  };
}
