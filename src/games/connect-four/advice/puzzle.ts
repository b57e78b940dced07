// Puzzles: a position in which exactly one column wins.
import type { Level, Puzzle, PuzzleMaker } from '../../../core/advice.ts';
import { drawSeed, type Random } from '../../../core/random.ts';
import { plural } from '../../../core/text.ts';
import {
  countEmpty,
  drop,
  moveOf,
  openColumns,
  type Position,
  STANDARD,
  startPosition,
} from '../rules/board.ts';
import { negate, winNow } from '../solver/score.ts';
import { Search } from '../solver/search.ts';
import { findTactic } from './tactics.ts';

/** The discs that the win takes, counting the first. */
const DEPTHS: Record<Level, [least: number, most: number]> = { easy: [2, 3], medium: [4, 6], hard: [7, 11] };
/** Late enough for every column to be solved at once, and early enough to leave a choice. */
const [FIRST_PLY, LAST_PLY] = [16, 26];
const LEAST_CHOICES = 3;

/** The columns that neither end the game nor let the opponent end it. */
function quietColumns(position: Position): number[] {
  const endsGame = (from: Position, column: number) => drop(from, column).winner !== null;
  if (openColumns(position).some((column) => endsGame(position, column))) return [];
  return openColumns(position).filter((column) => {
    const next = drop(position, column);
    return !openColumns(next).some((reply) => endsGame(next, reply));
  });
}

async function findOnlyWin(
  position: Position,
  level: Level,
): Promise<Pick<Puzzle, 'task' | 'solution'> | undefined> {
  const [least, most] = DEPTHS[level];
  return Search.use(position, {}, async (search) => {
    const { lower: score } = await search.score(position);
    const depth = winNow(countEmpty(position)) - score + 1;
    if (score <= 0 || depth < least || depth > most) return undefined;
    const [column, second] = [...(await search.scoreColumns(position))].flatMap(([open, { lower }]) =>
      lower > 0 ? [open] : [],
    );
    if (column === undefined || second !== undefined) return undefined;
    const line = [column, ...(await search.findLine(drop(position, column), negate(score)))].map(moveOf);
    const isFork = findTactic(position, column)?.kind === 'two-threats';
    const how = isFork ? 'makes two threats at once' : `wins in ${plural(depth, 'move')}`;
    return {
      task: `Only one column wins, in ${plural(depth, 'move')} against any defence. Find it.`,
      solution: { move: moveOf(column), reason: `Column ${moveOf(column)} ${how}: ${line.join(' ')}.` },
    };
  });
}

async function tryGame(random: Random, level: Level): Promise<Puzzle | undefined> {
  const moves: string[] = [];
  let position = startPosition(STANDARD);
  while (moves.length <= LAST_PLY) {
    const quiet = quietColumns(position);
    if (quiet.length === 0) break;
    const isOpen = moves.length >= FIRST_PLY && quiet.length >= LEAST_CHOICES;
    const found = isOpen ? await findOnlyWin(position, level) : undefined;
    if (found) return { options: STANDARD, seed: drawSeed(random), moves, ...found };
    const column = random.pick(quiet);
    moves.push(moveOf(column));
    position = drop(position, column);
  }
  return undefined;
}

export const createPuzzle: PuzzleMaker = async (random, level) => {
  for (;;) {
    const puzzle = await tryGame(random, level);
    if (puzzle) return puzzle;
  }
};
