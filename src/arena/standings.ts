import type { PassedOver } from './entrants.ts';
import type { Measure, Plan } from './plan.ts';
import { countGames, countRounds } from './schedule.ts';
import {
  createSample,
  type Estimate,
  estimateElo,
  estimateMean,
  estimateScoreElo,
  type Sample,
  type SprtResult,
  testScoreSprt,
  testSprt,
} from './statistics.ts';
import {
  type BotTally,
  type Counts,
  estimateLoosely,
  type ForfeitReason,
  hasNeverMoved,
  type PairingTally,
  rateBots,
  sharesOf,
  type Tally,
} from './tally.ts';

/** Ratings closer than this differ only by rounding. */
const TIE = 1e-6;

export interface BotStanding extends Counts {
  name: string;
  /** From 1. No two are alike. */
  rank: number;
  /** What the rank goes by, in the standings' `measure`. */
  rating: Estimate;
  /** As it was given or found: a name, a path or a command. */
  source: string;
  games: number;
  /** The length of its games, with every seat's moves. */
  meanMoves: number;
  meanScore: number;
  msPerMove: number;
  /** Half the widths of the 95% intervals of the means. Games that all agree give none. */
  movesError: number | null;
  scoreError: number | null;
  /** With two rivals: against all of its opponents together. */
  elo?: Estimate;
  /** The first few different reasons. */
  forfeitReasons: ForfeitReason[];
}

/** From the side of the first of its two bots. */
export interface PairingStanding {
  /** Indexes into the bots. */
  bots: [number, number];
  /** With two rivals: how many pairs of games scored 0, ½, 1, 1½ and 2. */
  pairs?: number[];
  elo?: Estimate;
  /** With one seat, or rivals for the score: the difference in score on the same seed. */
  difference?: Estimate;
  /** With rivals for the win: its share of the points between the two, from 0 to 1. */
  share?: Estimate;
  /** With a team: how it did with both in it. */
  together?: Estimate;
}

export interface Standings {
  game: string;
  gameName: string;
  options: object;
  seats: number;
  playsFor: 'win' | 'score';
  cooperative: boolean;
  measure: Measure;
  seed: string;
  gamesPlayed: number;
  gamesPlanned: number;
  /** False if the run was interrupted. */
  finished: boolean;
  bots: BotStanding[];
  pairings: PairingStanding[];
  /** What a folder held besides bots. */
  passedOver: PassedOver[];
  sprt?: SprtResult;
  /** Each bot's rating at up to 100 points along the run. */
  trace: { games: number; ratings: (number | null)[] }[];
}

function sprtOf({ sprt, playsFor }: Plan, { pairings: [pairing] }: Tally): SprtResult | undefined {
  if (!sprt || !pairing) return undefined;
  return playsFor === 'score' ? testScoreSprt(pairing.difference, sprt) : testSprt(pairing.pairs, sprt);
}

const isDuel = ({ seats, cooperative }: Plan) => seats === 2 && !cooperative;

const eloOf = ({ playsFor }: Plan, pairs: number[], leads: Sample) =>
  playsFor === 'score' ? estimateScoreElo(leads) : estimateElo(pairs);

/** The bots' indexes, best first. One that forfeited and never moved is last, whatever that scored. */
function sortBots({ playsFor }: Plan, { bots }: Tally, ratings: Estimate[]): number[] {
  const merits = bots.map(({ forfeits, score, wins, draws }, bot) => [
    Number(!hasNeverMoved(bots[bot])),
    ratings[bot]?.value ?? -Number.MAX_VALUE,
    playsFor === 'score' ? score.mean : (wins + draws / 2) / (score.count || 1),
    -forfeits,
  ]);
  const compare = (a: number, b: number) =>
    merits[b]?.map((merit, index) => merit - (merits[a]?.[index] ?? 0)).find((gap) => Math.abs(gap) > TIE) ??
    0;
  return [...bots.keys()].sort(compare);
}

export function isFinished(plan: Plan, tally: Tally): boolean {
  return tally.rounds >= countRounds(plan) || (sprtOf(plan, tally)?.verdict ?? 'undecided') !== 'undecided';
}

function standingOf(plan: Plan, bot: BotTally, index: number): Omit<BotStanding, 'rank' | 'rating'> {
  const { moves, score, turns, ms, reasons, pairs, payoff: _, lead = createSample(), ...counts } = bot;
  return {
    name: plan.names[index] ?? '',
    source: plan.bots[index] ?? '',
    games: score.count,
    ...counts,
    meanMoves: moves.mean,
    meanScore: score.mean,
    msPerMove: turns > 0 ? ms / turns : 0,
    movesError: estimateMean(moves).error || null,
    scoreError: estimateMean(score).error || null,
    ...(isDuel(plan) && { elo: eloOf(plan, pairs, lead) }),
    forfeitReasons: reasons,
  };
}

/** Only a bot and its copy are known to differ by exactly nothing. */
function estimateDifference({ bots, pairings }: Plan, index: number, sample: Sample): Estimate {
  const { value, error } = estimateMean(sample);
  const isCopy = new Set(pairings[index]?.map((bot) => bots[bot])).size === 1;
  return { value, error: isCopy ? error : error || null };
}

function compareBots(plan: Plan, pairing: PairingTally, index: number): PairingStanding {
  const { pairs, difference } = pairing;
  const bots = plan.pairings[index] ?? [0, 0];
  if (plan.cooperative) return { bots, together: estimateLoosely(difference) };
  return {
    bots,
    ...(isDuel(plan) && { pairs, elo: eloOf(plan, pairs, difference) }),
    ...(plan.measure === 'elo'
      ? { share: estimateLoosely(sharesOf(plan, pairing)) }
      : {
          difference:
            plan.seats === 1 ? estimateDifference(plan, index, difference) : estimateLoosely(difference),
        }),
  };
}

export function standingsOf(plan: Plan, tally: Tally): Standings {
  const ratings = rateBots(plan, tally);
  const order = sortBots(plan, tally, ratings);
  const sprt = sprtOf(plan, tally);
  return {
    game: plan.gameId,
    gameName: plan.gameName,
    options: plan.options,
    seats: plan.seats,
    playsFor: plan.playsFor,
    cooperative: plan.cooperative,
    measure: plan.measure,
    seed: plan.seed,
    gamesPlayed: tally.games,
    gamesPlanned: countGames(plan),
    finished: isFinished(plan, tally),
    bots: tally.bots.map((bot, index) => ({
      ...standingOf(plan, bot, index),
      rank: order.indexOf(index) + 1,
      rating: ratings[index] as Estimate,
    })),
    pairings: tally.pairings.map((pairing, index) => compareBots(plan, pairing, index)),
    passedOver: plan.passedOver,
    ...(sprt && { sprt }),
    trace: tally.trace.map(({ games, ratings }) => ({ games, ratings })),
  };
}
