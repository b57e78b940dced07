import type { Conventions, Figure } from '../../core/definition.ts';
import { formatCount } from '../../core/text.ts';
import { ownOutcome, type SavedGame } from '../store/saved-game.ts';

/** Of the versions of one game, only the first to be decided counts. */
function countOnce(games: SavedGame[]): SavedGame[] {
  const firsts = new Map(games.map((saved) => [saved.origin ?? saved.id, saved]));
  return games.filter((saved) => firsts.get(saved.origin ?? saved.id) === saved);
}

/** Of the games that were this person's own. `games` come latest first. */
export function listStatistics(games: SavedGame[], best?: Conventions['best']): Figure[] {
  const decided = countOnce(
    games.filter((saved) => (ownOutcome(saved)?.state ?? 'ongoing') !== 'ongoing'),
  ).flatMap((saved) => ownOutcome(saved) ?? []);
  const wins = decided.filter(({ state }) => state === 'won');
  const streak = decided.findIndex(({ state }) => state !== 'won');
  const share = decided.length > 0 ? ` · ${Math.round((100 * wins.length) / decided.length)}%` : '';
  const [fewest] = wins.flatMap(({ movesToWin }) => movesToWin ?? []).sort((one, other) => one - other);
  const bests = {
    score: { label: 'Best score', value: formatCount(bestScore(games)) },
    moves: { label: 'Shortest win', value: fewest === undefined ? '–' : formatCount(fewest) },
  };
  return [
    { label: 'Finished', value: formatCount(decided.length) },
    { label: 'Won', value: formatCount(wins.length) + share },
    { label: 'Won unaided', value: formatCount(wins.filter(({ isUnaided }) => isUnaided).length) },
    { label: 'Winning streak', value: formatCount(streak < 0 ? decided.length : streak) },
    ...(best ? [bests[best]] : []),
  ];
}

export const bestScore = (games: SavedGame[]): number =>
  games.reduce((best, saved) => Math.max(best, ownOutcome(saved)?.score ?? 0), 0);
