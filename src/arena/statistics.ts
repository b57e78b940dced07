// Statistics over pairs of games. The two games of a pair share an opening, so only pairs are independent.
import { sum } from '../core/sum.ts';

/** The middle 95% of a normal distribution lies within this many standard deviations. */
export const Z95 = 1.959963984540054;

/** Student's t for 1 to 4 degrees of freedom, where the series below is too rough. */
const SMALL_T95 = [12.7062, 4.3027, 3.1824, 2.7764];

/** A value and half the width of its 95% interval. Either is null where the games so far give no bound. */
export interface Estimate {
  value: number | null;
  error: number | null;
}

/** A running mean and spread, by Welford's method, in constant memory. */
export interface Sample {
  count: number;
  mean: number;
  /** The sum of squared distances from the mean. */
  squares: number;
}

export const createSample = (): Sample => ({ count: 0, mean: 0, squares: 0 });

export function addTo(sample: Sample, value: number): void {
  const distance = value - sample.mean;
  sample.mean += distance / ++sample.count;
  sample.squares += distance * (value - sample.mean);
}

/** Fisher's series for Student's t around the normal distribution. */
function t95(freedom: number): number {
  const z = Z95;
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return SMALL_T95[freedom - 1] ?? terms.reduce((sum, term, power) => sum + term / freedom ** power, 0);
}

export function estimateMean({ count, mean, squares }: Sample): Estimate {
  return {
    value: count > 0 ? mean : null,
    error: count > 1 ? t95(count - 1) * Math.sqrt(squares / (count - 1) / count) : null,
  };
}

/** How many pairs scored 0, ½, 1, 1½ and 2 points. */
type PairCounts = readonly number[];

/** The sequential probability ratio test of "the first bot is `elo0` stronger" against "`elo1` stronger". */
export interface Sprt {
  elo0: number;
  elo1: number;
  /** The chance of wrongly accepting `elo1`. Default 0.05. */
  alpha?: number;
  /** The chance of wrongly accepting `elo0`. Default 0.05. */
  beta?: number;
}

export interface SprtResult extends Required<Sprt> {
  /** The log-likelihood ratio. The test stops when it leaves the range from `lower` to `upper`. */
  llr: number;
  lower: number;
  upper: number;
  verdict: 'H0' | 'H1' | 'undecided';
}

const USUAL_RISK = 0.05;
/** Stands in for a count of zero, since a result that has not been seen is not impossible. */
const UNSEEN = 1e-3;
const BISECTIONS = 60;

const shareOf = (index: number) => index / 4;
const toElo = (share: number) => 400 * Math.log10(share / (1 - share));
const toShare = (elo: number) => 1 / (1 + 10 ** (-elo / 400));
const finite = (value: number) => (Number.isFinite(value) ? value : null);

/** The sample in which evenly spaced shares, from 0 to 1, came up this often. */
export function sampleOf(counts: readonly number[]): Sample {
  const count = sum(counts);
  const total = (term: (share: number) => number) =>
    sum(counts.map((times, index) => times * term(index / (counts.length - 1))));
  const mean = total((share) => share) / (count || 1);
  return { count, mean, squares: total((share) => (share - mean) ** 2) };
}

/** Rounds that happen to agree prove little: a result that has not been seen could move a share this far. */
export const findLeastMargin = (count: number, share: number) =>
  (1 - USUAL_RISK ** (1 / count)) * Math.max(share, 1 - share);

/** The logistic Elo difference that these pairs show, with its 95% interval. */
export function estimateElo(pairs: PairCounts): Estimate {
  const { count, mean, squares } = sampleOf(pairs);
  const margin = Math.max((Z95 * Math.sqrt(squares)) / count, findLeastMargin(count, mean));
  return {
    value: finite(toElo(mean)),
    error: count > 1 ? finite((toElo(mean + margin) - toElo(mean - margin)) / 2) : null,
  };
}

/**
 * The log-likelihood, up to a constant, of the likeliest distribution of pairs that has this mean. That one
 * divides each frequency by 1 + tilt × (share − mean), and bisection finds the tilt.
 */
function likelihoodAt(counts: PairCounts, mean: number): number {
  const offsets = counts.map((_, index) => shareOf(index) - mean);
  const total = (term: (offset: number) => number) =>
    sum(offsets.map((offset, index) => (counts[index] ?? 0) * term(offset)));
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let round = 0; round < BISECTIONS; round++) {
    const tilt = (low + high) / 2;
    if (total((offset) => offset / (1 + tilt * offset)) > 0) low = tilt;
    else high = tilt;
  }
  return -total((offset) => Math.log(1 + low * offset));
}

function judge(likelihoodOf: (elo: number) => number, sprt: Sprt): SprtResult {
  const { elo0, elo1, alpha = USUAL_RISK, beta = USUAL_RISK } = sprt;
  const llr = likelihoodOf(elo1) - likelihoodOf(elo0);
  const [lower, upper] = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
  const verdict = (llr >= upper && 'H1') || (llr <= lower && 'H0') || 'undecided';
  return { elo0, elo1, alpha, beta, llr, lower, upper, verdict };
}

/** The generalised SPRT, as Michel Van den Bergh applied it to pairs of chess games. */
export function testSprt(pairs: PairCounts, sprt: Sprt): SprtResult {
  const counts = pairs.map((times) => times || UNSEEN);
  return judge((elo) => likelihoodAt(counts, toShare(elo)), sprt);
}

// A score has no natural scale, so a lead in score is measured against its own spread. That is normalised Elo,
// which for a close game that is always won or lost comes to the same as logistic Elo.

/** For a mean lead of one standard deviation of a pair's. */
const ELO_PER_DEVIATION = 800 / Math.LN10 / Math.SQRT2;

/** The normalised Elo that these leads in score, one a pair, show. */
export function estimateScoreElo({ count, mean, squares }: Sample): Estimate {
  const ratio = count > 1 ? mean && mean / Math.sqrt(squares / (count - 1)) : Number.NaN;
  const margin = Z95 * Math.sqrt((1 + ratio ** 2 / 2) / count);
  return { value: finite(ELO_PER_DEVIATION * ratio), error: finite(ELO_PER_DEVIATION * margin) };
}

/** The same test for leads in score, which are taken to be normal, with the likeliest spread for each hypothesis. */
export function testScoreSprt({ count, mean, squares }: Sample, sprt: Sprt): SprtResult {
  const scaledMean = mean && mean / Math.sqrt(mean ** 2 + squares / count);
  return judge((elo) => {
    const ratio = elo / ELO_PER_DEVIATION;
    const fit = ratio * scaledMean;
    const precision = (fit + Math.sqrt(fit ** 2 + 4)) / 2;
    return count * (Math.log(precision) + (fit * precision - ratio ** 2) / 2);
  }, sprt);
}
