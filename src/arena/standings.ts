import { countGames, countRounds, type Plan } from './plan.ts';
import { type Estimate, estimateElo, estimateMean, type SprtResult, testSprt } from './statistics.ts';
import { type BotTally, type ForfeitReason, ratingOf, type Tally } from './tally.ts';

export interface BotStanding {
  name: string;
  /** As it was given: a name, a path or a command. */
  source: string;
  games: number;
  wins: number;
  draws: number;
  /** Forfeits count as losses too. */
  losses: number;
  forfeits: number;
  /** The length of its games, with every seat's moves. */
  meanMoves: number;
  meanScore: number;
  msPerMove: number;
  /** Half the widths of the 95% intervals of the means. */
  movesError: number | null;
  scoreError: number | null;
  /** With two seats: against all of its opponents together. */
  elo?: Estimate;
  /** The first few different reasons. */
  forfeitReasons: ForfeitReason[];
}

/** From the side of the first of its two bots. */
export interface PairingStanding {
  /** Indexes into the bots. */
  bots: [number, number];
  /** With two seats: how many pairs of games scored 0, ½, 1, 1½ and 2. */
  pairs?: number[];
  elo?: Estimate;
  /** With one seat: the difference in score on the same seed. */
  difference?: Estimate;
}

export interface Standings {
  game: string;
  gameName: string;
  options: object;
  seats: number;
  seed: string;
  gamesPlayed: number;
  gamesPlanned: number;
  /** False if the run was interrupted. */
  finished: boolean;
  bots: BotStanding[];
  pairings: PairingStanding[];
  sprt?: SprtResult;
  /** Each bot's Elo, or mean score with one seat, at up to 100 points along the run. */
  trace: { games: number; ratings: (number | null)[] }[];
}

const sprtOf = ({ sprt }: Plan, { pairings: [pairing] }: Tally) =>
  sprt && pairing && testSprt(pairing.pairs, sprt);

export function isFinished(plan: Plan, tally: Tally): boolean {
  return tally.rounds >= countRounds(plan) || (sprtOf(plan, tally)?.verdict ?? 'undecided') !== 'undecided';
}

function standingOf(plan: Plan, bot: BotTally, index: number): BotStanding {
  const { wins, draws, losses, forfeits, moves, score, turns, ms, reasons } = bot;
  return {
    name: plan.names[index] ?? '',
    source: plan.bots[index] ?? '',
    games: score.count,
    wins,
    draws,
    losses,
    forfeits,
    meanMoves: moves.mean,
    meanScore: score.mean,
    msPerMove: turns > 0 ? ms / turns : 0,
    movesError: estimateMean(moves).error,
    scoreError: estimateMean(score).error,
    ...(plan.seats === 2 && { elo: ratingOf(plan, bot) }),
    forfeitReasons: reasons,
  };
}

export function standingsOf(plan: Plan, tally: Tally): Standings {
  const sprt = sprtOf(plan, tally);
  return {
    game: plan.gameId,
    gameName: plan.gameName,
    options: plan.options,
    seats: plan.seats,
    seed: plan.seed,
    gamesPlayed: tally.games,
    gamesPlanned: countGames(plan),
    finished: isFinished(plan, tally),
    bots: tally.bots.map((bot, index) => standingOf(plan, bot, index)),
    pairings: tally.pairings.map(({ pairs, difference }, index) => ({
      bots: plan.pairings[index] ?? [0, 0],
      ...(plan.seats === 2 ? { pairs, elo: estimateElo(pairs) } : { difference: estimateMean(difference) }),
    })),
    ...(sprt && { sprt }),
    trace: tally.trace.map(({ games, ratings }) => ({ games, ratings })),
  };
}
