import { Match } from '../../src/core/match.ts';
import { openView } from '../../src/core/view.ts';
import { loadBot, loadGame } from '../../src/runner/load.ts';

/** A seeded game between built-in bots, played on this thread to its end or to `maxMoves`. */
export async function playBots(id, players, { seed, options, maxMoves = 1000 }) {
  const game = await loadGame(id);
  const match = new Match(game, { seed, options, players });
  const bots = await Promise.all(players.map((name) => loadBot(id, name)));
  while (!match.isOver && match.moveCount < maxMoves) {
    match.makeMove(await bots[match.turn].chooseMove(openView(game, match.getView())));
  }
  return match;
}
