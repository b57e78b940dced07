import { useState } from 'react';
import { capitalise, formatCount } from '../../core/text.ts';
import { GRADE_MARKS, type Grade, isSlip, type ReviewedMove } from '../../review/review.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import type { ReviewedGame } from './reviewed-game.ts';

const LINE_MOVES = 8;

export const namePlayed = (
  { nameMove }: ReviewedGame,
  { move, isSecret }: Pick<ReviewedMove, 'move' | 'isSecret'>,
) => (isSecret ? 'a secret move' : nameMove(move));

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
  const { number, move, seat, best, reason, remark, luck, line = [], exact, loss } = verdict;
  return (
    <div className="verdict">
      <p className="verdict-title">
        <b>
          {formatCount(number)}. {reviewed.names.length > 1 && `${reviewed.names[seat]}: `}
          {namePlayed(reviewed, verdict)}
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

/** A game of 2048 has thousands of moves, so the list shows the page that the current move is on. */
const PAGE_MOVES = 60;
const [ALL, SLIPS] = ['all', 'slips only'];

interface Props {
  reviewed: ReviewedGame;
  moves: ReviewedMove[];
  at: number;
  onPick(gesture: number): void;
}

export function MoveList({ reviewed, moves, at, onPick }: Props) {
  const [filter, setFilter] = useState(ALL);
  const listed = filter === ALL ? moves : moves.filter(isSlip);
  const place = Math.max(
    0,
    listed.findLastIndex(({ gesture }) => gesture <= at),
  );
  const start = place - (place % PAGE_MOVES);
  const [earlier, later] = [listed[start - 1], listed[start + PAGE_MOVES]];
  return (
    <section className="stack" aria-label="Moves">
      <Choice label="Moves" value={filter} choices={[ALL, SLIPS]} onChange={setFilter} />
      <ol className="move-list">
        {listed.slice(start, start + PAGE_MOVES).map(({ gesture, number, grade, loss, ...played }) => (
          <li key={gesture}>
            <button
              type="button"
              data-grade={loss === null ? undefined : grade}
              aria-current={gesture === at}
              onClick={() => onPick(gesture)}
            >
              <small>{formatCount(number)}</small> {namePlayed(reviewed, played)}
              <b aria-hidden="true">{loss !== null && GRADE_MARKS[grade]}</b>
              <span className="unseen">, {loss === null ? 'not graded' : grade}</span>
            </button>
          </li>
        ))}
      </ol>
      {(earlier || later) && (
        <div className="cluster">
          <Button icon="back" disabled={!earlier} onClick={() => earlier && onPick(earlier.gesture)}>
            Earlier
          </Button>
          <Button icon="forward" disabled={!later} onClick={() => later && onPick(later.gesture)}>
            Later
          </Button>
        </div>
      )}
    </section>
  );
}
