import type { BotResult, PlayedGame } from './arena.worker.ts';
import { countGames, countRounds, type Plan } from './plan.ts';
import {
  addTo,
  createSample,
  type Estimate,
  estimateElo,
  estimateMean,
  type Sample,
  type SprtResult,
  testSprt,
} from './statistics.ts';

const KEPT_REASONS = 5;
const MAX_TRACE_POINTS = 100;
const HALF_POINTS = { won: 2, drawn: 1, lost: 0, ongoing: 0 };
const COUNTERS = { won: 'wins', drawn: 'draws', lost: 'losses', ongoing: 'losses' } as const;

interface ForfeitReason {
  reason: string;
  count: number;
  /** Of the first game that was forfeited this way. */
  seed: string;
}

/** Forfeits count as losses too. */
type Counts = Record<'wins' | 'draws' | 'losses' | 'forfeits', number>;

interface BotTally extends Counts {
  reasons: ForfeitReason[];
  moves: Sample;
  score: Sample;
  turns: number;
  ms: number;
  pairs: number[];
}

/** From the side of the pairing's first bot. */
interface PairingTally {
  pairs: number[];
  difference: Sample;
}

interface TracePoint {
  round: number;
  games: number;
  /** One a bot: its Elo, or its mean score in a one-player game. */
  ratings: (number | null)[];
}

/** The running totals of a run: plain data of bounded size, which is all that a checkpoint needs to keep. */
export interface Tally {
  rounds: number;
  games: number;
  bots: BotTally[];
  pairings: PairingTally[];
  trace: TracePoint[];
  /** The rounds from one point of the trace to the next. */
  stride: number;
}

const noPairs = () => [0, 0, 0, 0, 0];

export function createTally({ bots, pairings }: Plan): Tally {
  const counts = { wins: 0, draws: 0, losses: 0, forfeits: 0, turns: 0, ms: 0 };
  return {
    rounds: 0,
    games: 0,
    bots: bots.map(() => ({
      ...counts,
      reasons: [],
      moves: createSample(),
      score: createSample(),
      pairs: noPairs(),
    })),
    pairings: pairings.map(() => ({ pairs: noPairs(), difference: createSample() })),
    trace: [],
    stride: 1,
  };
}

const ratingOf = (plan: Plan, bot: BotTally): Estimate =>
  plan.seats === 1 ? estimateMean(bot.score) : estimateElo(bot.pairs);

function addResult(bot: BotTally, { outcome, turns, ms }: BotResult, game: PlayedGame): void {
  const { state, score = 0, note: forfeit = '' } = outcome;
  bot[COUNTERS[state]]++;
  addTo(bot.moves, game.moves);
  addTo(bot.score, score);
  bot.turns += turns;
  bot.ms += ms;
  if (outcome.reason !== 'forfeit' || state !== 'lost') return;
  bot.forfeits++;
  const known = bot.reasons.find(({ reason }) => reason === forfeit);
  if (known) known.count++;
  else if (bot.reasons.length < KEPT_REASONS)
    bot.reasons.push({ reason: forfeit, count: 1, seed: game.seed });
}

function addPair(tally: Tally, plan: Plan, round: PlayedGame[]): void {
  const index = tally.rounds % plan.pairings.length;
  const [first = 0, second = 0] = plan.pairings[index] ?? [];
  const own = round.flatMap(({ results }) => results.filter(({ bot }) => bot === first));
  const points = own.reduce((sum, { outcome }) => sum + HALF_POINTS[outcome.state], 0);
  const count = (side: { pairs: number[] } | undefined, slot: number) => {
    if (side) side.pairs[slot] = (side.pairs[slot] ?? 0) + 1;
  };
  count(tally.pairings[index], points);
  count(tally.bots[first], points);
  count(tally.bots[second], 2 * HALF_POINTS.won - points);
}

function addDifferences(tally: Tally, plan: Plan, round: PlayedGame[]): void {
  const scoreOf = (bot: number) => round[bot]?.results[0]?.outcome.score ?? 0;
  for (const [index, [first, second]] of plan.pairings.entries()) {
    const pairing = tally.pairings[index];
    if (pairing) addTo(pairing.difference, scoreOf(first) - scoreOf(second));
  }
}

/** A full trace drops every other point, so that it covers a run of any length. */
function extendTrace(tally: Tally, plan: Plan): void {
  if (tally.rounds % tally.stride !== 0) return;
  const ratings = tally.bots.map((bot) => ratingOf(plan, bot).value);
  tally.trace.push({ round: tally.rounds, games: tally.games, ratings });
  if (tally.trace.length <= MAX_TRACE_POINTS) return;
  tally.stride *= 2;
  tally.trace = tally.trace.filter(({ round }) => round % tally.stride === 0);
}

export function addRound(tally: Tally, plan: Plan, round: PlayedGame[]): void {
  for (const game of round) {
    for (const result of game.results) {
      const bot = tally.bots[result.bot];
      if (bot) addResult(bot, result, game);
    }
  }
  if (plan.seats === 1) addDifferences(tally, plan, round);
  // The last of an odd number of games has no partner, and so no part in the Elo.
  else if (round.length === 2) addPair(tally, plan, round);
  tally.rounds++;
  tally.games += round.length;
  extendTrace(tally, plan);
}

export interface BotStanding extends Counts {
  name: string;
  /** As it was given: a name, a path or a command. */
  source: string;
  games: number;
  /** The length of its games, with every seat's moves. */
  meanMoves: number;
  meanScore: number;
  msPerMove: number;
  /** Half the widths of the 95% intervals of the means. Games that all agree give none. */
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
  const { moves, score, turns, ms, reasons, pairs: _, ...counts } = bot;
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
    ...(plan.seats === 2 && { elo: ratingOf(plan, bot) }),
    forfeitReasons: reasons,
  };
}

/** Only a bot and its copy are known to differ by exactly nothing. */
function estimateDifference({ bots, pairings }: Plan, index: number, sample: Sample): Estimate {
  const { value, error } = estimateMean(sample);
  const isCopy = new Set(pairings[index]?.map((bot) => bots[bot])).size === 1;
  return { value, error: isCopy ? error : error || null };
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
      ...(plan.seats === 2
        ? { pairs, elo: estimateElo(pairs) }
        : { difference: estimateDifference(plan, index, difference) }),
    })),
    ...(sprt && { sprt }),
    trace: tally.trace.map(({ games, ratings }) => ({ games, ratings })),
  };
}
