import type { Bot } from '../core/bot.ts';
import { createRandomBot } from './random.ts';

const searching = (name: string, playouts?: number) => async () =>
  (await import('./mcts.ts')).createMctsBot({ name, playouts });

/** The bots that every game has. */
export const genericBots: Record<string, () => Bot | Promise<Bot>> = {
  random: createRandomBot,
  mcts: searching('mcts'),
  easy: searching('easy', 20),
  medium: searching('medium', 200),
  hard: searching('hard', 2000),
  best: searching('best', 20_000),
};
