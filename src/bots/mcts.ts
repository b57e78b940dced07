// The generic bots that search, and the generic advisor.
import { type Advisor, type Analysis, type Prospects, scale } from '../core/advice.ts';
import { randomMoveOf } from '../core/game.ts';
import type { Bot, Turn } from '../core/view.ts';
import { type Effort, Expert, type Question, type Rating, type Ratings } from './expert.ts';
import { summarise, toAdvice } from './reasons.ts';

const DEFAULT_PLAYOUTS = 3000;
const EXACTLY = { moves: 500_000, timeShare: 0.5 };
const BEST_EFFORT: Effort = { playouts: 20_000, exactly: EXACTLY, wantsBestOnly: true };
const ADVICE_EFFORT: Effort = { playouts: 5000, exactly: EXACTLY };

export interface MctsSettings {
  name?: string;
  /** The most for one move. Left out, the bot uses all of `timeMs`, or 3,000 playouts if there is none. */
  playouts?: number;
}

/** Balanced play is a mix. So is a sealed move, which would be no secret if it were always the same. */
function pickMove({ moves, payoffs }: Ratings, { game, imagine, random }: Turn): string | undefined {
  const isSealed = !payoffs.isTeam && game.secrets?.hidesMove?.(imagine());
  const weightOf = ({ share, trials = 0 }: Rating) => share ?? (isSealed ? trials ** 2 : 0);
  const total = moves.reduce((sum, rating) => sum + weightOf(rating), 0);
  let left = total > 0 ? total * random.float() : 0;
  const drawn = moves.find((rating) => {
    left -= weightOf(rating);
    return left < 0;
  });
  return (drawn ?? moves[0])?.move;
}

function createSearchingBot(name: string, effort: (question: Question) => Effort): Bot {
  const expert = new Expert(effort);
  return {
    name,
    chooseMove: async (turn) =>
      pickMove(await expert.rate(turn), turn) ?? randomMoveOf(turn.game, turn.imagine(), turn.random),
  };
}

/** Plays any game by Monte Carlo tree search, from nothing but what `imagine()` gives it. */
export function createMctsBot({ name = 'mcts', playouts }: MctsSettings = {}): Bot {
  return createSearchingBot(name, ({ timeMs }) => ({
    playouts: playouts ?? (timeMs === undefined ? DEFAULT_PLAYOUTS : Infinity),
    wantsBestOnly: true,
  }));
}

/** Plays a small game perfectly, or in balance if it has secrets, and searches any other. */
export const createBestBot = (): Bot => createSearchingBot('best', () => BEST_EFFORT);

function toAnalysis(ratings: Ratings, { game }: Turn): Analysis<string, Prospects> {
  const { moves, payoffs, range } = ratings;
  const isInOwnUnit = game.playsFor === 'score';
  const convert = (value: number) => (isInOwnUnit ? value : scale(value, range));
  return {
    moves: moves.map((rating) => ({ ...toAdvice(rating, payoffs), value: convert(rating.value) })),
    summary: summarise(ratings),
    detail: {
      range: isInOwnUnit ? { ...range } : { low: 0, high: 1 },
      firstValues: moves.map(({ firstValue }) => convert(firstValue)),
    },
  };
}

/**
 * Advises on any game. Values are for the seat to move, and are estimates unless proved. They are scores in
 * a game that says `playsFor: 'score'`, and otherwise run from 0 to 1.
 */
export function createMctsAdvisor(): Advisor<unknown, unknown, string, object, Prospects> {
  const expert = new Expert(() => ADVICE_EFFORT);
  return {
    async analyse({ onProgress, ...turn }) {
      const report = onProgress && ((ratings: Ratings) => onProgress(toAnalysis(ratings, turn)));
      return toAnalysis(await expert.rate(turn, report), turn);
    },
  };
}
