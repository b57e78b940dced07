import type { Layout } from '../../../games/freecell/notation/board-shape.ts';
import type { Notation } from '../../../games/freecell/notation/report.ts';
import type { Solution } from '../../../games/freecell/solver/search.ts';
import type { Effort } from '../../../games/freecell/solver/solve.ts';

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
