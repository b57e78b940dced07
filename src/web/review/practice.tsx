import { useState } from 'react';
import { judgeTry } from '../../review/lessons.ts';
import type { ReviewedMove } from '../../review/review.ts';
import { Button } from '../ui/button.tsx';
import { GradeBadge } from './move-list.tsx';
import type { ReviewedGame } from './reviewed-game.ts';
import { TrialView, useTrial } from './trial.tsx';

interface Props {
  reviewed: ReviewedGame;
  lessons: ReviewedMove[];
  onLeave(): void;
}

/** Each bad moment again, with the answer hidden. */
export function Practice({ reviewed, lessons, onLeave }: Props) {
  const [place, setPlace] = useState(0);
  const slip = lessons[place];
  const isLast = place === lessons.length - 1;
  return (
    slip && (
      <Lesson
        key={place}
        reviewed={reviewed}
        slip={slip}
        subtitle={`${place + 1} of ${lessons.length} · move ${slip.number}`}
        nextLabel={isLast ? 'Finish' : 'Next'}
        onNext={isLast ? onLeave : () => setPlace(place + 1)}
        onLeave={onLeave}
      />
    )
  );
}

interface LessonProps extends Omit<Props, 'lessons'> {
  slip: ReviewedMove;
  subtitle: string;
  nextLabel: string;
  onNext(): void;
}

function Lesson({ reviewed, slip, subtitle, nextLabel, onNext, onLeave }: LessonProps) {
  const trial = useTrial(reviewed, slip.gesture);
  const [help, setHelp] = useState<'nudge' | 'solution'>();
  const { verdict, canUndo: hasMoved } = trial;
  const praise = verdict && judgeTry(slip, verdict, trial.match);
  const isRight = praise !== undefined;

  function askForHelp() {
    if (hasMoved) trial.undo();
    setHelp(help ? 'solution' : 'nudge');
  }

  return (
    <TrialView
      reviewed={reviewed}
      trial={trial}
      title="Learn from your mistakes"
      subtitle={subtitle}
      interactive={!hasMoved}
      suggestion={help === 'solution' && !hasMoved ? slip.best : undefined}
      onLeave={onLeave}
      tools={
        <>
          <Button kind="tool" icon="undo" disabled={!hasMoved} onClick={trial.undo}>
            Try again
          </Button>
          <Button
            kind="tool"
            icon={help ? 'eye' : 'hint'}
            disabled={help === 'solution' || isRight}
            onClick={askForHelp}
          >
            {help ? 'Solution' : 'Nudge'}
          </Button>
          <Button kind="tool" icon="forward" onClick={onNext}>
            {nextLabel}
          </Button>
        </>
      }
    >
      {verdict ? (
        <p>
          <b className={isRight ? 'success' : 'problem'}>{isRight ? 'Well found.' : 'There is better.'}</b>{' '}
          {praise ?? 'Try again, or ask for a nudge.'}
        </p>
      ) : (
        <p>
          <GradeBadge {...slip} /> <b>{reviewed.nameMove(slip.move)}</b> was played here. Find a better move.
        </p>
      )}
      {!hasMoved && help === 'nudge' && <p>{slip.nudge ?? 'Look at what your move gave away.'}</p>}
      {!hasMoved && help === 'solution' && (
        <p>
          Play <b>{reviewed.nameMove(slip.best)}</b>. As for the move that was played: {slip.reason}
        </p>
      )}
    </TrialView>
  );
}
