// The solver's answers in words, for the terminal and the page alike.
import { plural } from '../../../core/text.ts';
import type { Tableau } from '../rules/board.ts';
import type { Solution } from '../solver/search.ts';
import { groupSteps, type Step } from './steps.ts';

export const NOTATIONS = ['words', 'standard', 'moves'] as const;
export type Notation = (typeof NOTATIONS)[number];

const STEPS_A_LINE = 10;

/** One sentence on the verdict. */
export function formatVerdict({ verdict, moves, limit, positions }: Solution): string {
  if (verdict === 'solved') return `Solved in ${plural(moves.length, 'move')}.`;
  if (verdict === 'unsolvable') return 'Unsolvable: a complete search found no way to win.';
  return `Unknown: the search met its ${limit} limit after ${plural(positions, 'position')}.`;
}

function inWords(steps: Step[]): string[] {
  const width = String(steps.length).length;
  return steps.map(({ words }, index) => `${String(index + 1).padStart(width)}. ${words}`);
}

function inStandard(steps: Step[]): string[] {
  return Array.from({ length: Math.ceil(steps.length / STEPS_A_LINE) }, (_, line) =>
    steps
      .slice(line * STEPS_A_LINE, (line + 1) * STEPS_A_LINE)
      .map(({ standard }) => standard)
      .join(' '),
  );
}

/** A solution's moves: as numbered steps in words, in standard notation, or one single move a line. */
export function formatSteps(
  start: Tableau,
  { moves }: Pick<Solution, 'moves'>,
  notation: Notation = 'words',
): string {
  if (notation === 'moves') return moves.join('\n');
  return (notation === 'words' ? inWords : inStandard)(groupSteps(start, moves)).join('\n');
}
