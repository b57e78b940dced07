import { BYTES_PER_CHARACTER, plural } from '../../../core/text.ts';
import {
  BOARD_LIMIT,
  dealCards,
  drawTableau,
  formatBoard,
  parseBoard,
  type Tableau,
} from '../../../games/freecell/rules.ts';
import { formatSteps, formatVerdict, type SearchProgress, solve } from '../../../games/freecell/solver.ts';
import { FAILED, print, printJson, setStatus, tell } from '../../io/output.ts';
import { createProgress } from '../../io/progress.ts';
import { type Flags, howToRaise } from './flags.ts';

async function readBoard({ deal, file = '-', cells, layout }: Flags): Promise<Tableau> {
  if (deal !== undefined) return dealCards(deal, cells);
  const { readText } = await import('../../io/files.ts');
  return parseBoard(await readText(file, BOARD_LIMIT * BYTES_PER_CHARACTER), { cells, layout });
}

export async function printBoard(flags: Flags): Promise<void> {
  const board = await readBoard(flags);
  if (flags.json) return printJson(board);
  print(formatBoard(board).trimEnd());
}

export async function solveOne(flags: Flags): Promise<void> {
  const { deal, cells, effort, memoryMb, timeMs, notation } = flags;
  const board = await readBoard(flags);
  const progress = createProgress();
  const onProgress = ({ positions }: SearchProgress) =>
    progress.update(`Searching: ${plural(positions, 'position')}`);
  const start = deal === undefined ? { board } : { deal, cells };
  const solution = await solve({ ...start, effort, memoryMb }, { timeMs, onProgress });
  progress.clear();
  if (flags.json) {
    printJson({ deal, ...solution });
  } else if (notation === 'moves' && solution.verdict === 'solved') {
    // The moves alone, so that they can be piped into a game.
    print(formatSteps(board, solution, notation));
  } else {
    const title = deal === undefined ? '' : `Deal ${deal}`;
    const parts = [
      title,
      drawTableau(board),
      formatVerdict(solution),
      formatSteps(board, solution, notation),
    ];
    print(parts.filter(Boolean).join('\n\n'));
  }
  if (solution.verdict !== 'unknown') return;
  tell(howToRaise(solution));
  setStatus(FAILED);
}
