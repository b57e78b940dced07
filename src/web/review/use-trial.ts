import { useCallback, useMemo, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import type { Gesture } from '../../core/match.ts';
import type { ReviewedMove } from '../../review/review.ts';
import { sharedRunner } from '../../runner/runner.ts';
import { playSound } from '../app/sound.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { branchAt, type ReviewedGame } from './reviewed-game.ts';

const VERDICT_MS = 1500;

const worstOf = (moves: ReviewedMove[]) =>
  moves.toSorted((one, other) => (other.loss ?? 0) - (one.loss ?? 0))[0];

/** Other moves from a point of the game, each with the coach's verdict. */
export function useTrial(reviewed: ReviewedGame, start: number) {
  const match = useMemo(() => branchAt(reviewed, start), [reviewed, start]);
  const look = (from?: number) => ({ from, board: match.getBoard(match.turn), isOver: match.isOver });
  const [scene, setScene] = useState(look);
  const [refusal, setRefusal] = useState<string>();

  const judge = useCallback(
    async (signal: AbortSignal) => {
      const { from } = scene;
      if (from === undefined) return { scene };
      const { moves } = await sharedRunner.review(reviewed.id, match.record, {
        from,
        timeMs: VERDICT_MS,
        signal,
      });
      return { scene, verdict: worstOf(moves) };
    },
    [reviewed, match, scene],
  );
  const { value, problem } = useLoaded(judge);
  const verdict = value?.scene === scene ? value.verdict : undefined;

  function show(from?: number) {
    setRefusal(undefined);
    setScene(look(from));
  }

  return {
    match,
    scene,
    verdict,
    isJudging: scene.from !== undefined && !verdict && !problem,
    problem: refusal ?? problem,
    refuse: setRefusal,
    canUndo: match.moveCount > start && match.canUndo(),
    undo: () => match.undo() && show(),
    play(gesture: Gesture) {
      const from = match.moveCount;
      try {
        match.play(gesture);
      } catch (error) {
        return setRefusal(messageOf(error));
      }
      playSound(reviewed.look.soundOf(scene.board, match.getBoard(match.turn)));
      show(from);
    },
  };
}
