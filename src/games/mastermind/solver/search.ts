// The best guess that the budget allows: a proved optimum where that is quick, and otherwise a sampled search.
import { type Budget, startClock } from '../../../core/budget.ts';
import { BudgetError } from '../../../core/errors.ts';
import { drawSeed, type Random } from '../../../core/random.ts';
import { type Clue, type Code, countCodes, type Rules } from '../rules/board.ts';
import { Candidates } from './candidates.ts';
import { type ClimbOrder, FINE_SAMPLE, isVast, listFinalists, rankGuesses, useEstimates } from './climb.ts';
import { NO_CEILING, type Proof, prepareOptimal, proveOptimal } from './exact.ts';
import { getKernel, type Packed, pack, type SetRef, unpack } from './load-kernel.ts';
import { type Helper, startHelpers } from './threads.ts';

/** A proof is tried up to this many pairs of a guess and a code, which takes in the standard game. */
const QUICK_PAIRS = 2_000_000;
/** In the kernel's ticks. The standard game's opening takes about a fifth of this. */
const PROOF_EFFORT = 64;
/** Of a given time, what a proof may take, where a sampled search stops, and how late a helper may be. */
const PROOF_SHARE = 0.5;
const CLIMB_SHARE = 0.6;
const GRACE_SHARE = 0.1;
/** With less time, another thread would barely start. */
const HELPER_MS = 300;

export interface Question {
  rules: Rules;
  /** Some code must fit them. */
  clues: readonly Clue[];
  random: Random;
  /** Guesses to rate beside the best. */
  consider?: readonly Code[];
  /** Only a guess that can be the code is any use. */
  isLastRow?: boolean;
}

export interface Rating {
  guess: Code;
  /** Guesses still needed on average, this one included. */
  guessesLeft: number;
  /** Whether `guessesLeft` is proved. */
  exact: boolean;
}

/** The best guess first, and then the others that were asked about. */
type Ratings = [Rating, ...Rating[]];

function rateEach(best: Packed, consider: Packed[], rate: (guess: Packed) => Rating): Ratings {
  return [rate(best), ...[...new Set(consider)].filter((guess) => guess !== best).map(rate)];
}

/** Every game of a size starts with the same search. Null is one that took too much effort. */
const openingProofs = new Map<string, Proof | null>();

/** Runs a proof within its effort and the time. Null is out of effort, and undefined is out of time. */
function attempt<Value>({ kernel }: Candidates, isTimeUp: () => boolean, prove: () => Value) {
  let ticks = 0;
  const history = kernel.saveHistory();
  kernel.onTick = () => {
    if (isTimeUp() || ++ticks > PROOF_EFFORT) throw new BudgetError();
  };
  try {
    return prove();
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    kernel.restoreHistory(history);
    return ticks > PROOF_EFFORT ? null : undefined;
  } finally {
    kernel.onTick = () => {};
  }
}

function rateByProof(candidates: Candidates, consider: Packed[], budget: Budget<never>): Ratings | undefined {
  const { kernel, rules, clues, count } = candidates;
  if (count > 2 && count * countCodes(rules) > QUICK_PAIRS) return undefined;
  const isTimeUp = startClock({ ...budget, timeMs: budget.timeMs && budget.timeMs * PROOF_SHARE });
  const set = candidates.gather();
  prepareOptimal(candidates);
  const size = clues.length === 0 ? [rules.pegs, rules.palette.length, rules.repeats].join() : undefined;
  const known = size === undefined ? undefined : openingProofs.get(size);
  const proof =
    known === undefined ? attempt(candidates, isTimeUp, () => proveOptimal(candidates, set)) : known;
  if (size !== undefined && proof !== undefined) openingProofs.set(size, proof);
  if (!proof) return undefined;

  const rate = (guess: Packed): Rating => {
    const isUseless = count > 1 ? candidates.groupsIn(set, guess).includes(count) : guess !== proof.guess;
    const prove = () => (isUseless ? count + proof.total : kernel.findTotalAfter(set, guess, NO_CEILING));
    const total = guess === proof.guess ? proof.total : attempt(candidates, isTimeUp, prove);
    if (total) return { guess: unpack(guess, rules), guessesLeft: total / count, exact: true };
    const estimate = useEstimates(candidates, set);
    const loss = Math.max(0, estimate(guess) - estimate(proof.guess));
    return { guess: unpack(guess, rules), guessesLeft: proof.total / count + loss, exact: false };
  };
  return rateEach(proof.guess, consider, rate);
}

function rateByEstimate(
  candidates: Candidates,
  sample: SetRef,
  finalists: Packed[],
  consider: Packed[],
): Ratings {
  const estimate = useEstimates(candidates, sample);
  const [best = 0] = rankGuesses([...finalists, ...consider], estimate);
  return rateEach(best, consider, (guess) => ({
    guess: unpack(guess, candidates.rules),
    guessesLeft: estimate(guess),
    // With every code in a group of its own there is nothing left to estimate.
    exact: candidates.count <= FINE_SAMPLE && candidates.groupsIn(sample, guess).every((size) => size <= 1),
  }));
}

/** A helper that fails or is late only makes the search narrower. */
function askHelper(helper: Helper, order: ClimbOrder, graceMs: number): Promise<Packed[]> {
  const timer = setTimeout(helper.stop, order.deadline + graceMs - Date.now());
  return helper
    .call((api) => api.climb(order))
    .catch(() => [])
    .finally(() => clearTimeout(timer));
}

/** Every code that fits has the same chance, and any other guess wastes the row. */
function rateLastRow(candidates: Candidates, random: Random, consider: Packed[]): Ratings {
  const best = random.pick(candidates.packedIn(candidates.gather(FINE_SAMPLE, random)));
  return rateEach(best, consider, (guess) => ({
    guess: unpack(guess, candidates.rules),
    guessesLeft: candidates.groupsOfAll(guess).at(-1) ? 1 : 2,
    exact: false,
  }));
}

export async function findBest(question: Question, budget: Budget<never>): Promise<Ratings> {
  const { rules, clues, random } = question;
  const { timeMs } = budget;
  const deadline = Date.now() + (timeMs ?? 0) * CLIMB_SHARE;
  const consider = (question.consider ?? []).map((guess) => pack(guess, rules));
  const kernel = await getKernel();
  const mayShare = (timeMs ?? 0) >= HELPER_MS && clues.length > 0 && isVast(rules);
  const helpers = mayShare ? startHelpers(budget) : [];
  try {
    const candidates = new Candidates(kernel, rules, clues);
    if (question.isLastRow && candidates.count > 1) return rateLastRow(candidates, random, consider);
    const proved = rateByProof(candidates, consider, budget);
    if (proved) return proved;

    const helping = helpers.map((helper) =>
      askHelper(helper, { rules, clues, seed: drawSeed(random), deadline }, (timeMs ?? 0) * GRACE_SHARE),
    );
    const sample = candidates.gather(FINE_SAMPLE, random);
    const own = listFinalists(candidates, sample, random, {
      ...budget,
      timeMs: timeMs && deadline - Date.now(),
    });
    if (helpers.length === 0 || own.length === 1) return rateByEstimate(candidates, sample, own, consider);
    const codes = candidates.packedIn(sample);
    const finalists = own.concat(...(await Promise.all(helping)));
    const resumed = new Candidates(kernel, rules, clues);
    return rateByEstimate(resumed, resumed.collect(codes), finalists, consider);
  } finally {
    for (const helper of helpers) helper.stop();
  }
}
