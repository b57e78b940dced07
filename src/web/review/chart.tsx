import { memo } from 'react';
import { type ReviewedMove, rankSlips } from '../../review/review.ts';
import { cssVariables } from '../ui/drawing.ts';

const MOST_POINTS = 300;
const MOST_MARKS = 16;

interface Props {
  moves: ReviewedMove[];
  /** The gestures in the whole game, of which only some may be judged yet. */
  length: number;
  measure?: string;
  at: number;
  onScrub(gesture: number): void;
}

/** The game's course. A real slider lies over it, so that it works by finger, mouse, keys and screen reader. */
export function Chart({ moves, length, measure = 'The course of the game', at, onScrub }: Props) {
  return (
    <figure className="chart" style={cssVariables({ at: at / length })}>
      <figcaption className="soft">{measure}</figcaption>
      <div className="chart-plot">
        <Course moves={moves} length={length} />
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={at < length ? `Move ${at + 1} of ${length}` : 'The end'}
          min={0}
          max={length}
          value={at}
          onChange={({ target }) => onScrub(target.valueAsNumber)}
        />
      </div>
    </figure>
  );
}

const Course = memo(({ moves, length }: Pick<Props, 'moves' | 'length'>) => {
  const stride = Math.ceil(length / MOST_POINTS);
  const shown = moves.filter(({ gesture }) => gesture % stride === 0 || gesture === moves.length - 1);
  const points = shown.map(({ gesture, standing }) => `${gesture},${1 - standing}`).join(' ');
  const end = `${moves.length},${1 - (moves.at(-1)?.standing ?? 0)}`;
  return (
    <>
      <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,1 ${points} ${end} ${moves.length},1`} />
        <polyline points={`${points} ${end}`} />
        <line x2={length} y1={0.5} y2={0.5} />
      </svg>
      {rankSlips(moves)
        .slice(0, MOST_MARKS)
        .map(({ gesture, standing, grade }) => (
          <i
            key={gesture}
            data-grade={grade}
            style={cssVariables({ across: gesture / length, up: standing })}
          />
        ))}
    </>
  );
});
