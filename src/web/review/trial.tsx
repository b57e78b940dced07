import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import type { Gesture } from '../../core/match.ts';
import { listGestures } from '../../review/review.ts';
import { sharedRunner } from '../../runner/runner.ts';
import { useLoaded } from '../app/hooks.ts';
import { playSound } from '../app/sound.ts';
import { GameBoard } from '../boards/game-board.tsx';
import type { BoardProps } from '../boards/look.ts';
import { BoardLayout } from '../ui/board-layout.tsx';
import { Button } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { branchAt, type ReviewedGame } from './reviewed-game.ts';

const VERDICT_MS = 1500;

/** Other moves in place of a gesture of the game, each with the coach's verdict. */
export function useTrial(reviewed: ReviewedGame, gesture: number) {
  const start = reviewed.stops[gesture] ?? 0;
  const match = useMemo(() => branchAt(reviewed, start), [reviewed, start]);
  const look = (from?: number) => ({ from, board: match.getBoard(match.turn), isOver: match.isOver });
  const [scene, setScene] = useState(look);
  const [refusal, setRefusal] = useState<string>();

  const judge = useCallback(
    async (signal: AbortSignal) => {
      const { from } = scene;
      if (from === undefined) return { scene };
      const question = { source: reviewed.source, record: match.record, from };
      const { moves } = await sharedRunner.run('review', question, { timeMs: VERDICT_MS, signal });
      return { scene, verdict: listGestures(moves).map(reviewed.sayVerdict)[0] };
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

interface Props extends Pick<BoardProps, 'interactive' | 'suggestion' | 'analysis'> {
  reviewed: ReviewedGame;
  trial: ReturnType<typeof useTrial>;
  title: string;
  subtitle: string;
  tools: ReactNode;
  onLeave(): void;
  children: ReactNode;
}

/** A board to try moves on, with the coach's words beside it. */
export function TrialView({
  reviewed,
  trial,
  title,
  subtitle,
  tools,
  onLeave,
  children,
  ...boardProps
}: Props) {
  return (
    <BoardLayout
      header={
        <PageHeader
          title={title}
          subtitle={subtitle}
          back={{ label: 'Back to the review', onClick: onLeave }}
        />
      }
      board={
        <GameBoard
          look={reviewed.look}
          board={trial.scene.board}
          options={reviewed.match.options}
          seat={trial.match.turn}
          moves={trial.match.getVisibleMoves()}
          onGesture={trial.play}
          onRefusal={trial.refuse}
          onAttempt={() => trial.refuse(undefined)}
          {...boardProps}
        />
      }
      tools={
        <>
          <Button kind="tool" icon="chart" onClick={onLeave}>
            Review
          </Button>
          {tools}
        </>
      }
    >
      <div className="trial-words" role="status">
        {trial.problem && <p className="problem">{reviewed.say(trial.problem)}</p>}
        {trial.isJudging ? <p className="soft">Judging that move…</p> : children}
      </div>
    </BoardLayout>
  );
}
