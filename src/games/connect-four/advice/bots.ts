import type { Random } from '../../../core/random.ts';
import type { Bot } from '../../../core/view.ts';
import { USUAL_NAMES } from '../notation/picture.ts';
import { type Board, isStandard, type Move, moveOf, type Options, type Position } from '../rules/board.ts';
import { planEffort, reportColumns } from '../solver/analysis.ts';
import { lookAhead } from '../solver/look-ahead.ts';
import { isExact } from '../solver/score.ts';
import { Search } from '../solver/search.ts';
import { listUrgentColumns } from './tactics.ts';

type Player = Bot<Position, Board, Move, Options>;

/**
 * `plies` is how far it sees: two are its own win in one and the opponent's. `whim` is how much chance adds to
 * an estimate, which runs from -1 to 1. It never outweighs what the bot sees.
 */
const LEVELS = {
  easy: { plies: 2, whim: 1.2 },
  medium: { plies: 4, whim: 0.35 },
  hard: { plies: 8, whim: 0.04 },
};

/** Keeps a level quick on a wide board, where it then sees less far. */
const LEVEL_NODES = 400_000;
/** What `best` spends on a proof where it may never find one. */
const OTHER_SIZE_NODES = 1_000_000;
/** Chance among moves that are equal, but for estimates too close to tell apart. */
const SLIGHTEST_WHIM = 0.01;

function choose<Choice extends { score: number; exact: boolean }>(
  choices: Choice[],
  whim: number,
  random: Random,
): Choice {
  // A proved win or loss is at least 1 from a draw. Stretching it keeps it clear of any whim.
  const appeal = choices.map(({ score, exact }) => score * (exact ? 2 + whim : 1) + whim * random.float());
  return choices[appeal.indexOf(Math.max(...appeal))] as Choice;
}

const createLevel = (name: keyof typeof LEVELS) => (): Player => ({
  name,
  chooseMove({ imagine, random, timeMs, signal }) {
    const { plies, whim } = LEVELS[name];
    const position = imagine();
    const columns = listUrgentColumns(position);
    const estimates = lookAhead(position, { plies, maxNodes: LEVEL_NODES, timeMs, signal });
    const choices = estimates.filter(({ column }) => columns.includes(column));
    return moveOf(choose(choices, whim, random).column);
  },
});

/** Any move that keeps the exact score, each as likely as the others. */
const createBest = (): Player => ({
  name: 'best',
  chooseMove({ imagine, random, options, timeMs, threads, signal }) {
    const position = imagine();
    const maxNodes = isStandard(options) ? undefined : OTHER_SIZE_NODES;
    const { proof, estimate } = planEffort(position, { timeMs, threads, signal }, maxNodes);
    return Search.use(position, proof, async (search) => {
      const bounds = await search.score(position);
      const order = random.shuffle(listUrgentColumns(position));
      const column = isExact(bounds) ? await search.findColumn(position, bounds.lower, order) : undefined;
      if (column !== undefined) return moveOf(column);
      // The budget is spent, but the table still gives up whatever was proved of each column.
      const reports = reportColumns(position, await search.scoreColumns(position), USUAL_NAMES, estimate);
      const choices = reports.flatMap((report) => (report ? { ...report, exact: false } : []));
      return choose(choices, SLIGHTEST_WHIM, random).move;
    });
  },
});

export const bots = {
  easy: createLevel('easy'),
  medium: createLevel('medium'),
  hard: createLevel('hard'),
  best: createBest,
};
