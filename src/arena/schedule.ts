// Who plays whom. A run is cut into rounds, each of which depends on the plan and its own number alone.
import { createRandom } from '../core/random.ts';
import type { Plan } from './plan.ts';

export interface Fixture {
  seed: string;
  /** The index of the bot in each seat. */
  bots: number[];
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * With three seats or more there are too many tables to play them all. So the bots are shuffled into a ring,
 * which is dealt out to tables until it comes out even. That is a cycle, and gives each bot as many games.
 */
function describeCycle({ bots, seats, gauntlet, games }: Plan) {
  const fixed = gauntlet ? [0] : [];
  const ring = [...bots.keys()].slice(fixed.length);
  const places = seats - fixed.length;
  const common = gcd(ring.length, places);
  const cycles = Math.ceil(games / ((places / common) * seats));
  return { fixed, ring, places, cycles, tables: ring.length / common };
}

export function countRounds(plan: Plan): number {
  const { seats, games, pairings } = plan;
  if (seats <= 2) return seats === 1 ? games : Math.ceil(games / 2) * pairings.length;
  const { cycles, tables } = describeCycle(plan);
  return cycles * tables;
}

export function countGames(plan: Plan): number {
  const { seats, games, pairings, bots } = plan;
  return seats > 2 ? countRounds(plan) * seats : games * (seats === 1 ? bots.length : pairings.length);
}

/** Each pairing in turn plays a stint of openings. The last stint may be shorter. */
function scheduleTwo({ games, pairings, seed, stint, measure }: Plan, round: number): Fixture[] {
  const first = Math.floor(round / (stint * pairings.length)) * stint;
  const length = Math.min(stint, Math.ceil(games / 2) - first);
  const place = round - first * pairings.length;
  const opening = first + (place % length);
  const pairing = pairings[Math.floor(place / length)] ?? [];
  // A mean's interval needs independent rounds, so there no two pairings share a deal.
  const deal = measure === 'elo' ? opening : round;
  return [pairing, pairing.toReversed()]
    .slice(0, games - 2 * opening)
    .map((bots) => ({ seed: `${seed}/${deal + 1}`, bots }));
}

function scheduleTable(plan: Plan, round: number): Fixture[] {
  const { fixed, ring, places, tables } = describeCycle(plan);
  const order = createRandom(`tables ${Math.floor(round / tables)} ${plan.seed}`).shuffle(ring);
  const start = ((round % tables) * places) % ring.length;
  const table = [...fixed, ...[...order, ...order].slice(start, start + places)];
  return table.map((_, shift) => ({
    seed: `${plan.seed}/${round + 1}`,
    bots: [...table.slice(shift), ...table.slice(0, shift)],
  }));
}

/** With one seat, every bot plays one seed. With more, one table plays one seed with each bot in each seat. */
export function fixturesOf(plan: Plan, round: number): Fixture[] {
  if (plan.seats === 1)
    return plan.bots.map((_, bot) => ({ seed: `${plan.seed}/${round + 1}`, bots: [bot] }));
  return plan.seats === 2 ? scheduleTwo(plan, round) : scheduleTable(plan, round);
}
