import { InputError } from '../../../core/errors.ts';
import { formatCount, listWords, plural, quote } from '../../../core/text.ts';
import { dealCards } from '../../../games/freecell/rules.ts';
import {
  type DealSolution,
  formatSteps,
  formatVerdict,
  type RangeProgress,
  type RangeSummary,
  readDeal,
  solveRange,
} from '../../../games/freecell/solver.ts';
import { FAILED, print, printJson, setStatus, tell } from '../../io/output.ts';
import { createProgress } from '../../io/progress.ts';
import { type Flags, howToRaise } from './flags.ts';

function parseRange(text: string): { first: number; last: number } {
  const [first, last = first, ...more] = text.split(/[-–—:]|\.\.|\bto\b/);
  if (!first || !last || more.length > 0) {
    throw new InputError(`--deals takes a range such as 1-32000, not ${quote(text)}.`);
  }
  return { first: readDeal(first), last: readDeal(last) };
}

function formatDeal(solution: DealSolution, { json, notation, cells }: Flags): string {
  if (json) return JSON.stringify(solution);
  const verdict = `Deal ${solution.deal}. ${formatVerdict(solution)}`;
  if (!notation || solution.moves.length === 0) return verdict;
  return `${verdict}\n${formatSteps(dealCards(solution.deal, cells), solution, notation)}\n`;
}

function formatSummary({ solved, unsolvable, unknown }: RangeSummary): string {
  const list = (label: string, deals: number[]) =>
    deals.length > 0 ? [`${label}: ${listWords(deals.map(String), 'and')}.`] : [];
  const total = solved + unsolvable.length + unknown.length;
  return [
    `Solved ${formatCount(solved)} of ${plural(total, 'deal')}.`,
    ...list('Unsolvable', unsolvable),
    ...list('Unknown', unknown),
  ].join('\n');
}

export async function solveMany(deals: string, flags: Flags): Promise<void> {
  const { cells, effort, memoryMb, timeMs, threads, summary } = flags;
  const progress = createProgress();
  const remedies = new Set<string>();
  function onProgress({ done, total, solutions }: RangeProgress): void {
    for (const solution of solutions) if (solution.limit) remedies.add(howToRaise(solution));
    if (!summary) {
      progress.clear();
      print(solutions.map((solution) => formatDeal(solution, flags)).join('\n'));
    }
    progress.update(`${formatCount(done)} of ${plural(total, 'deal')}`);
  }
  const input = { ...parseRange(deals), cells, effort, memoryMb, timeMs, summary };
  const result = await solveRange(input, { threads, onProgress });
  progress.clear();
  if (!flags.json) print(formatSummary(result));
  else if (summary) printJson(result);
  if (remedies.size === 0) return;
  tell(`${plural(result.unknown.length, 'deal')} met a limit. ${[...remedies].join(' ')}`);
  setStatus(FAILED);
}
