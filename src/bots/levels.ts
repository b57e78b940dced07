import { randomMoveOf } from '../core/game.ts';
import type { Bot } from '../core/view.ts';

/** Plays any game: every legal move is as likely as any other. */
export function createRandomBot(): Bot {
  return {
    name: 'random',
    chooseMove: ({ game, imagine, random }) => randomMoveOf(game, imagine(), random),
  };
}

const searching = (name: string, playouts?: number) => async () =>
  (await import('./mcts.ts')).createMctsBot({ name, playouts });

/** The bots that every game has. */
export const genericBots: Record<string, () => Bot | Promise<Bot>> = {
  random: createRandomBot,
  mcts: searching('mcts'),
  easy: searching('easy', 20),
  medium: searching('medium', 200),
  hard: searching('hard', 2000),
  best: async () => (await import('./mcts.ts')).createBestBot(),
};
