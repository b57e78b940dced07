// Statistics over pairs of games. The two games of a pair share an opening, so only pairs are independent.

/** The middle 95% of a normal distribution lies within this many standard deviations. */
const Z95 = 1.959963984540054;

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

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const shareOf = (index: number) => index / 4;
const toElo = (share: number) => 400 * Math.log10(share / (1 - share));
const toShare = (elo: number) => 1 / (1 + 10 ** (-elo / 400));
const finite = (value: number) => (Number.isFinite(value) ? value : null);

/** The logistic Elo difference that these pairs show, with its 95% interval. */
export function estimateElo(pairs: PairCounts): Estimate {
  const count = sum(pairs);
  const mean = sum(pairs.map((times, index) => times * shareOf(index))) / count;
  const variance = sum(pairs.map((times, index) => times * (shareOf(index) - mean) ** 2)) / count;
  // Pairs that happen to agree prove little: a result that has not been seen may still be this likely.
  const unseen = 1 - USUAL_RISK ** (1 / count);
  const margin = Math.max(Z95 * Math.sqrt(variance / count), unseen * Math.max(mean, 1 - mean));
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

/** The generalised SPRT, as Michel Van den Bergh applied it to pairs of chess games. */
export function testSprt(pairs: PairCounts, sprt: Sprt): SprtResult {
  const { elo0, elo1, alpha = USUAL_RISK, beta = USUAL_RISK } = sprt;
  const counts = pairs.map((times) => times || UNSEEN);
  const llr = likelihoodAt(counts, toShare(elo1)) - likelihoodAt(counts, toShare(elo0));
  const [lower, upper] = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
  const verdict = (llr >= upper && 'H1') || (llr <= lower && 'H0') || 'undecided';
  return { elo0, elo1, alpha, beta, llr, lower, upper, verdict };
}
