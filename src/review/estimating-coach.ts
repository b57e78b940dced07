import {
  type Advice,
  type Advisor,
  type Coach,
  type Moment,
  type Prospects,
  type Range,
  scale,
  type Verdict,
} from '../core/advice.ts';
import { type Game, seatsOf, take } from '../core/game.ts';

/** A whole game's trials are kept to about this, however long the game. */
const REVIEW_MS = 4000;
const LEAST_MOVE_MS = 20;
/** The first move gets this much more, since a proof that is found there serves all the others. */
const PROOF_MS = 4000;
/** Estimates this close are within their noise. */
const NOISE = 0.02;

function toVerdict(moment: Moment, best: Advice, played: Advice, range: Range): Omit<Verdict, 'standing'> {
  const exact = best.exact && played.exact;
  const gap = scale(best.value, range) - scale(played.value, range);
  const isBest = gap <= (exact ? 0 : NOISE);
  const isForced = take(moment.moves, 2).length === 1;
  return {
    best: isBest ? played.move : best.move,
    loss: isForced ? null : isBest ? 0 : gap,
    exact,
    reason: isForced ? 'It was the only move.' : played.reason,
    ...(!isBest && { nudge: `There is a better move. ${best.reason}`, line: best.line }),
  };
}

/** For an advisor that gives only the mover's values. */
function guessFirstValue({ game, options, seat }: Moment, value: number): number {
  return seat !== 0 && seatsOf(game, options) === 2 && !game.cooperative ? 1 - value : value;
}

function describeMeasure({ cooperative, playsFor }: Game): string {
  return `The ${cooperative ? 'team' : 'first player'}'s ${playsFor === 'score' ? 'expected score' : 'prospects'}`;
}

/** Coaches any game, from an advisor whose values run from 0 to 1, or whose detail is `Prospects`. */
export function createEstimatingCoach(advisor: Advisor, game: Game): Coach {
  return {
    measure: describeMeasure(game),
    async *judge(moments, budget) {
      const moveMs = Math.max(LEAST_MOVE_MS, REVIEW_MS / moments.length);
      // It only widens, or the last point of a game would count for as much as all the rest.
      const range = { low: Infinity, high: -Infinity };
      for (const moment of moments) {
        const timeMs = budget.timeMs ?? moveMs + (moment === moments[0] ? PROOF_MS : 0);
        const { moves, detail } = await advisor.analyse({
          ...moment,
          ...budget,
          timeMs,
          consider: [moment.move],
        });
        const place = moves.findIndex(({ move }) => move === moment.move);
        const played = moves[place];
        if (!played) throw new Error(`The advisor gave no value for ${moment.move}.`);
        const prospects = detail as Partial<Prospects> | undefined;
        range.low = Math.min(range.low, prospects?.range?.low ?? 0);
        range.high = Math.max(range.high, prospects?.range?.high ?? 1);
        const firstValue = prospects?.firstValues?.[place] ?? guessFirstValue(moment, played.value);
        yield { ...toVerdict(moment, moves[0] ?? played, played, range), standing: scale(firstValue, range) };
      }
    },
  };
}
