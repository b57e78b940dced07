import { Match } from '../../src/core/match.ts';
import { reviewMatch } from '../../src/review/review.ts';
import { loadCoach, loadGame } from '../../src/runner/load.ts';

/** The verdicts on some moves, from the index `from` on. */
export async function judge(id, moves, { options = {}, seed = 'review', from = 0 } = {}) {
  const match = Match.fromRecord(await loadGame(id), { format: 1, game: id, options, seed, moves });
  return reviewMatch(match, await loadCoach(id), { from });
}

export async function judgeLast(id, moves, settings) {
  return (await judge(id, moves, { ...settings, from: moves.length - 1 })).moves[0];
}
