// The running totals of a run: plain data of bounded size, which is all that a checkpoint needs to keep.

import { STATE_SCORES } from '../core/game.ts';
import { sum } from '../core/sum.ts';
import type { BotResult, PlayedGame } from './arena.worker.ts';
import type { Plan } from './plan.ts';
import { fitRatings } from './ratings.ts';
import { addTo, createSample, type Estimate, estimateMean, type Sample, sampleOf } from './statistics.ts';

const KEPT_REASONS = 5;
const MAX_TRACE_POINTS = 100;
const COUNTERS = { won: 'wins', drawn: 'draws', lost: 'losses', ongoing: 'losses' } as const;

export interface ForfeitReason {
  reason: string;
  count: number;
  /** This and the rest are of the first game that was forfeited this way. */
  seed: string;
  /** A module's stack, or the end of what a program wrote to standard error. */
  traceback?: string;
  /** The board as text. A bot that did not start has none. */
  position?: string;
}

/** Forfeits count as losses too. */
export type Counts = Record<'wins' | 'draws' | 'losses' | 'forfeits', number>;

export interface BotTally extends Counts {
  reasons: ForfeitReason[];
  moves: Sample;
  score: Sample;
  turns: number;
  ms: number;
  pairs: number[];
  /** With several seats and no Elo: its mean payoff in each round, and its lead over its rivals. */
  payoff?: Sample;
  lead?: Sample;
}

/** From the side of the pairing's first bot. */
export interface PairingTally {
  pairs: number[];
  /** Its lead in payoff in each round. For a team, their payoff. */
  difference: Sample;
}

export interface Tally {
  rounds: number;
  games: number;
  bots: BotTally[];
  pairings: PairingTally[];
  trace: { round: number; games: number; ratings: (number | null)[] }[];
  /** The rounds from one point of the trace to the next. */
  stride: number;
}

const noPairs = () => [0, 0, 0, 0, 0];
const meanOf = (values: number[]) => sum(values) / values.length;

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

/** Where rivals play to win: the first bot's share of the points in each round. */
export function sharesOf({ seats }: Plan, { pairs, difference }: PairingTally): Sample {
  if (seats === 2) return sampleOf(pairs);
  return { count: difference.count, mean: (1 + difference.mean) / 2, squares: difference.squares / 4 };
}

/** Rounds that merely agree give no interval. */
export function estimateLoosely(sample: Sample): Estimate {
  const { value, error } = estimateMean(sample);
  return { value, error: error || null };
}

export const hasNeverMoved = (bot?: BotTally) => bot?.turns === 0 && bot.forfeits > 0;

/** What the bots are ranked by, in the plan's measure. */
export function rateBots(plan: Plan, { bots, pairings }: Tally): Estimate[] {
  if (plan.measure === 'elo') {
    const meetings = pairings.map((pairing, index) => ({
      bots: plan.pairings[index] ?? ([0, 0] as [number, number]),
      shares: sharesOf(plan, pairing),
    }));
    const real = meetings.filter((meeting) => !meeting.bots.some((bot) => hasNeverMoved(bots[bot])));
    return fitRatings(bots.length, real, plan.seats);
  }
  if (plan.measure === 'lead') {
    const leads = pairings.slice(0, bots.length - 1).map(({ difference }) => difference);
    return [
      { value: 0, error: null },
      ...leads.map((lead) => estimateLoosely({ ...lead, mean: -lead.mean })),
    ];
  }
  return bots.map(({ payoff = createSample(), score, wins, draws, losses }) => {
    if (plan.seats > 1) return estimateLoosely(payoff);
    return estimateLoosely(plan.measure === 'score' ? score : sampleOf([losses, draws, wins]));
  });
}

function addResult(bot: BotTally, { state, score, turns, ms, forfeit }: BotResult, game: PlayedGame): void {
  bot[COUNTERS[state]]++;
  addTo(bot.moves, game.moves);
  addTo(bot.score, score);
  bot.turns += turns;
  bot.ms += ms;
  if (!forfeit) return;
  bot.forfeits++;
  const known = bot.reasons.find(({ reason }) => reason === forfeit.reason);
  if (known) known.count++;
  else if (bot.reasons.length < KEPT_REASONS) bot.reasons.push({ ...forfeit, count: 1, seed: game.seed });
}

function addPair(
  tally: Tally,
  pairing: PairingTally,
  [first, second]: [number, number],
  own: BotResult[],
): void {
  const halves = 2 * sum(own.map(({ state }) => STATE_SCORES[state]));
  const count = (side: { pairs: number[] } | undefined, slot: number) => {
    if (side) side.pairs[slot] = (side.pairs[slot] ?? 0) + 1;
  };
  count(pairing, halves);
  count(tally.bots[first], halves);
  count(tally.bots[second], 4 - halves);
}

function addSample(bot: BotTally | undefined, name: 'payoff' | 'lead', value: number): void {
  if (!bot) return;
  bot[name] ??= createSample();
  addTo(bot[name], value);
}

/** A round of one table, at which each bot has had each seat. */
function addTable(tally: Tally, plan: Plan, round: PlayedGame[]): void {
  const { seats, cooperative, measure } = plan;
  const table = round[0]?.results.map(({ bot }) => bot) ?? [];
  // A game that somebody else forfeited says nothing of a partner, or of two bystanders.
  const countsFor = (bots: number[]) => (game: PlayedGame) =>
    (seats === 2 && !cooperative) || game.results.every(({ bot, forfeit }) => !forfeit || bots.includes(bot));
  const resultsOf = (bot: number, games: PlayedGame[]) =>
    games.flatMap(({ results }) => results.filter((result) => result.bot === bot));
  const payoffsOf = (bot: number, games: PlayedGame[]) => resultsOf(bot, games).map(({ payoff }) => payoff);

  const isWalkover = table.some((bot) => plan.faults[bot]);
  for (const bot of measure === 'elo' || isWalkover ? [] : table) {
    const payoffs = payoffsOf(bot, round.filter(countsFor([bot])));
    if (payoffs.length > 0) addSample(tally.bots[bot], 'payoff', meanOf(payoffs));
  }
  for (const [index, bots] of plan.pairings.entries()) {
    const [first, second] = bots;
    const pairing = tally.pairings[index];
    const games = table.includes(first) && table.includes(second) ? round.filter(countsFor(bots)) : [];
    if (!pairing || games.length === 0) continue;
    if (seats === 2 && !cooperative) addPair(tally, pairing, bots, resultsOf(first, games));
    const lead = meanOf(payoffsOf(first, games)) - (cooperative ? 0 : meanOf(payoffsOf(second, games)));
    addTo(pairing.difference, lead);
    if (measure === 'elo' || cooperative) continue;
    addSample(tally.bots[first], 'lead', lead);
    addSample(tally.bots[second], 'lead', -lead);
  }
}

function addDifferences(tally: Tally, plan: Plan, round: PlayedGame[]): void {
  const payoffOf = (bot: number) => round[bot]?.results[0]?.payoff ?? 0;
  for (const [index, [first, second]] of plan.pairings.entries()) {
    const pairing = tally.pairings[index];
    if (pairing) addTo(pairing.difference, payoffOf(first) - payoffOf(second));
  }
}

/** A full trace drops every other point, so that it covers a run of any length. */
function extendTrace(tally: Tally, plan: Plan): void {
  if (tally.rounds % tally.stride !== 0) return;
  const ratings = rateBots(plan, tally).map(({ value }) => value);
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
  // The last of an odd number of games has no partner, and so no part in the ratings.
  else if (round.length === plan.seats) addTable(tally, plan, round);
  tally.rounds++;
  tally.games += round.length;
  extendTrace(tally, plan);
}
