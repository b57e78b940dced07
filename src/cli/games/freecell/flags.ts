import type { Layout } from '../../../games/freecell/rules.ts';
import type { Effort, Notation, Solution } from '../../../games/freecell/solver.ts';

export interface Flags {
  deal?: number;
  deals?: string;
  file?: string;
  layout?: Layout;
  cells?: number;
  effort?: Effort;
  notation?: Notation;
  summary?: boolean;
  printBoard?: boolean;
  memoryMb?: number;
  timeMs?: number;
  threads: number;
  json?: boolean;
}

export function howToRaise({ limit }: Pick<Solution, 'limit'>): string {
  return `Raise the limit with ${limit === 'time' ? '--time-ms' : '--memory-mb'}.`;
}
