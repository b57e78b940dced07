import { capitalise } from '../../core/text.ts';
import { GRADE_MARKS, type Grade } from '../../review/grades.ts';
import type { ReviewedMove } from '../../review/review.ts';
import type { ReviewedGame } from './reviewed-game.ts';

const LINE_MOVES = 8;

export function GradeBadge({ grade, loss }: { grade: Grade; loss: number | null }) {
  if (loss === null) return <span className="grade">Not graded</span>;
  return (
    <span className="grade" data-grade={grade}>
      <span aria-hidden="true">{GRADE_MARKS[grade]} </span>
      {capitalise(grade)}
    </span>
  );
}

/** One move's grade, why, and what was better. */
export function VerdictNote({ reviewed, verdict }: { reviewed: ReviewedGame; verdict: ReviewedMove }) {
  const { index, move, seat, best, reason, remark, luck, line = [], exact, loss } = verdict;
  return (
    <div className="verdict">
      <p className="verdict-title">
        <b>
          {index + 1}. {reviewed.names.length > 1 && `${reviewed.names[seat]}: `}
          {reviewed.nameMove(move)}
        </b>
        <GradeBadge {...verdict} />
        {loss !== null && <small className="soft">{exact ? 'Exact' : 'Estimated'}</small>}
      </p>
      <p>{reason}</p>
      {best !== move && (
        <p>
          Better was <b>{reviewed.nameMove(best)}</b>
          {line.length > 1 && (
            <span className="soft">
              , then{' '}
              {line
                .slice(1, LINE_MOVES)
                .map((next) => reviewed.nameMove(next))
                .join(', ')}
            </span>
          )}
          .
        </p>
      )}
      {remark && <p className="soft">{remark}</p>}
      {luck && <p className="soft">{luck.text}</p>}
    </div>
  );
}
