import type { ReactNode } from 'react';
import type { BoardProps } from '../boards/board-props.ts';
import { GameBoard } from '../boards/game-board.tsx';
import { BoardLayout } from '../ui/board-layout.tsx';
import { Button } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import type { ReviewedGame } from './reviewed-game.ts';
import type { useTrial } from './use-trial.ts';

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
      header={<PageHeader title={title} subtitle={subtitle} />}
      board={
        <GameBoard
          look={reviewed.look}
          board={trial.scene.board}
          options={reviewed.match.options}
          onGesture={trial.play}
          onRefusal={trial.refuse}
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
        {trial.problem && <p className="problem">{trial.problem}</p>}
        {trial.isJudging ? <p className="soft">Judging that move…</p> : children}
      </div>
    </BoardLayout>
  );
}
