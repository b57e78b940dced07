import type { PuzzleMaker } from '../../../core/advice.ts';
import { Match } from '../../../core/match.ts';
import { drawSeed } from '../../../core/random.ts';
import { WINNING_TILE } from '../rules/board.ts';
import { game2048 } from '../rules/game.ts';
import { evaluator } from '../solver/search.ts';

const NODES = 100;

/** A seed that the solver has won, seeing only the board as a player does. Its par is the moves that took. */
export const createPuzzle: PuzzleMaker = async (random) => {
  for (;;) {
    const match = new Match(game2048, { seed: drawSeed(random) });
    while (!match.isOver) {
      const { ratings } = await evaluator.rate(match.getBoard().rows, 'small', {
        nodes: NODES,
        bestOnly: true,
      });
      match.play(ratings.slice(0, 1).map(({ move }) => move));
    }
    if (match.getState() !== 'won') continue;
    const task = `Make ${WINNING_TILE} from the same tiles as everyone else.`;
    return { options: {}, seed: match.seed, moves: [], task, par: match.moveCount };
  }
};
