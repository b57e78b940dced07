import { useState } from 'react';
import { formatCount } from '../../core/text.ts';
import { GRADE_MARKS, isSlip } from '../../review/grades.ts';
import type { ReviewedMove } from '../../review/review.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import type { ReviewedGame } from './reviewed-game.ts';

/** A game of 2048 has thousands of moves, so the list shows the page that the current move is on. */
const PAGE_MOVES = 60;
const [ALL, SLIPS] = ['all', 'slips only'];

interface Props {
  reviewed: ReviewedGame;
  moves: ReviewedMove[];
  at: number;
  onPick(index: number): void;
}

export function MoveList({ reviewed, moves, at, onPick }: Props) {
  const [filter, setFilter] = useState(ALL);
  const listed = filter === ALL ? moves : moves.filter(isSlip);
  const place = Math.max(
    0,
    listed.findLastIndex(({ index }) => index <= at),
  );
  const start = place - (place % PAGE_MOVES);
  const [earlier, later] = [listed[start - 1], listed[start + PAGE_MOVES]];
  return (
    <section className="stack" aria-label="Moves">
      <Choice label="Moves" value={filter} choices={[ALL, SLIPS]} onChange={setFilter} />
      <ol className="move-list">
        {listed.slice(start, start + PAGE_MOVES).map(({ index, move, grade, loss }) => (
          <li key={index}>
            <button
              type="button"
              data-grade={loss === null ? undefined : grade}
              aria-current={index === at}
              onClick={() => onPick(index)}
            >
              <small>{formatCount(index + 1)}</small> {reviewed.nameMove(move)}
              <b aria-hidden="true">{loss !== null && GRADE_MARKS[grade]}</b>
              <span className="unseen">, {loss === null ? 'not graded' : grade}</span>
            </button>
          </li>
        ))}
      </ol>
      {(earlier || later) && (
        <div className="cluster">
          <Button icon="back" disabled={!earlier} onClick={() => earlier && onPick(earlier.index)}>
            Earlier
          </Button>
          <Button icon="forward" disabled={!later} onClick={() => later && onPick(later.index)}>
            Later
          </Button>
        </div>
      )}
    </section>
  );
}
