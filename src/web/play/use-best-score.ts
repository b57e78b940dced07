import { useCallback } from 'react';
import type { Figure } from '../../core/definition.ts';
import { formatCount } from '../../core/text.ts';
import type { Session } from '../../session/session.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { bestScore } from '../history/statistics.ts';
import { listGames } from '../store/games.ts';

/** The player's best score on this kind of board, in a game where the score is what counts. */
export function useBestScore({ definition, match, ownSeat }: Session): Figure[] {
  const load = useCallback(async () => {
    const caption = definition.caption(match.getBoard(), match.options);
    const games = definition.best === 'score' ? await listGames(definition.id) : [];
    return bestScore(games.filter((saved) => saved.caption === caption));
  }, [definition, match]);
  const { value: earlier = 0 } = useLoaded(load);
  if (definition.best !== 'score') return [];
  return [
    {
      label: 'Best',
      value: formatCount(Math.max(earlier, ownSeat === undefined ? 0 : match.getScore(ownSeat))),
    },
  ];
}
