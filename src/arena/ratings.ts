// Elo ratings fitted to all pairings at once: the Bradley-Terry model, by Newton's method.
import { sum } from '../core/sum.ts';
import { type Estimate, findLeastMargin, type Sample, Z95 } from './statistics.ts';

const ELO_PER_LOGIT = 400 / Math.LN10;
/** In rounds. Each bot is given one drawn game with an average bot, which keeps a perfect record finite. */
const PRIOR = 0.5;
const MAX_STEPS = 100;
const TOLERANCE = 1e-10;

export interface Meeting {
  bots: [number, number];
  /** The first bot's share of the points in each round, from 0 to 1. */
  shares: Sample;
}

type Matrix = number[][];

const at = (values: number[] | undefined, index: number) => values?.[index] ?? 0;
const expectShare = (lead: number) => 1 / (1 + Math.exp(-lead));
const multiply = (matrix: Matrix, vector: number[]) =>
  matrix.map((row) => sum(row.map((value, index) => value * at(vector, index))));

function add(values: number[] | undefined, index: number, amount: number): void {
  if (values) values[index] = at(values, index) + amount;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function invert(matrix: Matrix): Matrix {
  const rows = matrix.map((row, own) => [...row, ...row.map((_, column) => Number(column === own))]);
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = (at(row, index) - Number(row === pivot)) / at(pivot, index);
      for (let column = 0; column < row.length; column++) add(row, column, -factor * at(pivot, column));
    }
  }
  return rows.map((row) => row.slice(matrix.length));
}

/** The slope and the curvature of the log-likelihood at these strengths. */
function differentiate(strengths: number[], meetings: Meeting[]) {
  const slope = strengths.map((own) => PRIOR * (0.5 - expectShare(own)));
  const curvature = strengths.map((own, row) =>
    strengths.map((_, column) => (row === column ? PRIOR * expectShare(own) * expectShare(-own) : 0)),
  );
  for (const { bots, shares } of meetings) {
    const expected = expectShare(at(strengths, bots[0]) - at(strengths, bots[1]));
    for (const row of bots) {
      add(slope, row, (row === bots[0] ? 1 : -1) * shares.count * (shares.mean - expected));
      for (const column of bots) {
        add(curvature[row], column, (row === column ? 1 : -1) * shares.count * expected * (1 - expected));
      }
    }
  }
  return { slope, curvature };
}

function fitStrengths(count: number, meetings: Meeting[]): number[] {
  let strengths = Array.from({ length: count }, () => 0);
  for (let steps = 0, longest = 1; steps < MAX_STEPS && longest > TOLERANCE; steps++) {
    const { slope, curvature } = differentiate(strengths, meetings);
    const step = multiply(invert(curvature), slope);
    longest = Math.max(...step.map(Math.abs));
    // A long step can overshoot.
    strengths = strengths.map((own, bot) => own + at(step, bot) / Math.max(1, longest));
  }
  return strengths;
}

function summarise(bot: number, meetings: Meeting[]) {
  const own = meetings.filter(({ bots }) => bots.includes(bot));
  const count = sum(own.map(({ shares }) => shares.count));
  const points = own.map(
    ({ bots, shares }) => shares.count * (bots[0] === bot ? shares.mean : 1 - shares.mean),
  );
  const share = sum(points) / count;
  return { count, share, isBounded: share > 0 && share < 1 };
}

/**
 * One rating a bot, about an average of 0. A bot that won or lost everything has no interval, and no part in the
 * average, so that it moves nobody else. Intervals come from the spread of the rounds, by the sandwich estimator.
 */
export function fitRatings(count: number, meetings: Meeting[], seats: number): Estimate[] {
  const strengths = fitStrengths(count, meetings);
  const { curvature } = differentiate(strengths, meetings);
  const inverse = invert(curvature);
  const records = strengths.map((_, bot) => summarise(bot, meetings));
  const bounded = records.filter(({ isBounded }) => isBounded).length;
  const weights = records.map(({ isBounded }) => (bounded > 1 ? Number(isBounded) / bounded : 1 / count));
  const [average = 0] = multiply([weights], strengths);
  // One win at a larger table counts against all the others there, so its meetings are not independent.
  const overlap = seats / 2;

  return records.map(({ count: met, share, isBounded }, bot) => {
    if (met === 0) return { value: null, error: null };
    const value = ELO_PER_LOGIT * (at(strengths, bot) - average);
    const rounds = met / (seats - 1);
    if (!isBounded || rounds < 2) return { value, error: null };
    const pull = multiply(
      inverse,
      weights.map((weight, other) => Number(other === bot) - weight),
    );
    const spreads = meetings.map(({ bots, shares }) => {
      const [first, second] = bots;
      const surprise = shares.mean - expectShare(at(strengths, first) - at(strengths, second));
      return (shares.squares + shares.count * surprise ** 2) * (at(pull, first) - at(pull, second)) ** 2;
    });
    const least = ((1 - at(weights, bot)) * met * findLeastMargin(rounds, share)) / at(curvature[bot], bot);
    return { value, error: ELO_PER_LOGIT * Math.max(Z95 * Math.sqrt(overlap * sum(spreads)), least) };
  });
}
