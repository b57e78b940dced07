import { type Budget, type SolverResult, startClock } from '../../../core/budget.ts';
import { parseChoice } from '../../../core/options.ts';
import { createRandom } from '../../../core/random.ts';
import {
  describeRemaining,
  describeSuspects,
  explainSuggestion,
  listFacts,
  type Suggestion,
} from '../advice/reasons.ts';
import { formatClue, readClues } from '../notation/board-text.ts';
import type { Clue, Code, Rules } from '../rules/board.ts';
import { readFirst, readRules, type Size } from '../rules/options.ts';
import { Candidates, type Outlook, outlookOf } from './candidates.ts';
import { type Correction, findCorrections } from './corrections.ts';
import { chooseExactly, type Progress, STRATEGIES, type Strategy } from './exact.ts';
import { getKernel } from './load-kernel.ts';
import { findBest } from './search.ts';

/** The codes are listed when there are no more than this. */
const FEW_CODES = 20;

export interface Clues extends Partial<Size> {
  /** As a board's rows, or as text such as `rrbb=1,0`. */
  clues?: readonly (Clue | string)[];
}

export interface SolveInput extends Clues {
  /** Default `best`. */
  strategy?: Strategy;
  /** The guess to suggest while there are no clues. */
  first?: string;
}

/** It is not `exact` when the guess comes from a sampled search, or was given as `first`. */
export interface Solution extends SolverResult {
  /** `solved` once a clue is all black, and `contradiction` when no code fits. */
  verdict: 'open' | 'solved' | 'contradiction';
  /** How many codes fit. */
  remaining: number;
  /** What to play next, or the code once it is solved. Null in a contradiction. */
  guess: Code | null;
  /** Why this guess. Empty unless the verdict is `open`. */
  reason: string;
  outlook: Outlook | null;
  /** Every code that fits, if there are at most 20. */
  codes: Code[];
  /** What is certain so far, such as "no yellow". */
  facts: string[];
  /** In a contradiction, the changes that would make some code fit, likeliest first. */
  corrections: Correction[];
}

async function suggest(strategy: Strategy, rules: Rules, clues: Clue[], budget: Budget<Progress>) {
  if (strategy !== 'best')
    return { ...chooseExactly(await getKernel(), strategy, rules, clues, budget), exact: true };
  // The same clues always get the same suggestion.
  const random = createRandom(clues.map(formatClue).join(' '));
  const [best] = await findBest({ rules, clues, random }, budget);
  return best;
}

const NOTHING_MORE = { exact: true, reason: '', outlook: null, codes: [], facts: [], corrections: [] };

export async function solve(input: SolveInput = {}, budget: Budget<Progress> = {}): Promise<Solution> {
  const rules = readRules(input);
  const clues = readClues(input.clues ?? [], rules);
  const strategy = parseChoice('The strategy', input.strategy ?? 'best', STRATEGIES);
  const first = readFirst(input.first, rules);
  const kernel = await getKernel();
  const candidates = new Candidates(kernel, rules, clues);
  const remaining = candidates.count;
  if (remaining === 0) {
    const corrections = findCorrections(kernel, rules, clues, startClock(budget));
    const summary = `${describeRemaining(0)} ${describeSuspects(corrections)}`;
    return { ...NOTHING_MORE, verdict: 'contradiction', remaining, guess: null, summary, corrections };
  }
  const won = clues.find(({ black }) => black === rules.pegs)?.guess;
  if (won) {
    const summary = `Solved: the code is ${won}.`;
    return { ...NOTHING_MORE, verdict: 'solved', remaining, guess: won, summary, codes: [won] };
  }
  const codes = remaining <= FEW_CODES ? candidates.codesIn(candidates.gather()) : [];
  const facts = clues.length > 0 ? listFacts(candidates.census, rules) : [];
  const suggestion: Suggestion =
    first && clues.length === 0
      ? { guess: first, exact: false }
      : await suggest(strategy, rules, clues, budget);
  const { guess, exact } = suggestion;
  const outlook = outlookOf(new Candidates(kernel, rules, clues), guess);
  const reason = explainSuggestion(strategy, suggestion, outlook, clues);
  const summary = describeRemaining(remaining);
  return {
    ...NOTHING_MORE,
    verdict: 'open',
    remaining,
    guess,
    exact,
    summary,
    reason,
    outlook,
    codes,
    facts,
  };
}

/** How many codes fit, without the cost of choosing a guess. */
export async function countRemaining(input: Clues = {}): Promise<number> {
  const rules = readRules(input);
  const clues = readClues(input.clues ?? [], rules);
  return new Candidates(await getKernel(), rules, clues).count;
}
