import definition from '../../../../games/connect-four/index.ts';
import { type Board, columnOf, moveOf, type Options, widthOf } from '../../../../games/connect-four/rules.ts';
import './board.css';
import { useRef, useState } from 'react';
import type { Detail } from '../../../../games/connect-four/advice.ts';
import { useKeys } from '../../../app/hooks.ts';
import type { BoardProps } from '../../../boards/look.ts';
import { cssVariables, times } from '../../../ui/drawing.ts';
import { extentOf, Picture } from './picture.tsx';
import { describeVerdict, type Verdict, verdictOf } from './verdict.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function describeColumn({ rows }: Board, column: number, verdict?: Verdict): string {
  const discs = rows.flatMap((row) => definition.seatNames[(row[column] ?? 0) - 1] ?? []).reverse();
  const contents = discs.length === 0 ? 'empty' : `from the bottom ${discs.join(', ')}`;
  return `Column ${moveOf(column)}, ${discs.length === rows.length ? 'full, ' : ''}${contents}${verdict ? `: ${describeVerdict(verdict)}` : ''}`;
}

export function ConnectFourBoard({
  board,
  interactive,
  suggestion,
  analysis,
  onGesture,
}: BoardProps<Board, Options, Pick<Detail, 'columns'>>) {
  const verdicts =
    analysis?.detail?.columns.map((report) => (report ? verdictOf(board, report) : undefined)) ?? [];
  const width = widthOf(board);
  const [pointed, setPointed] = useState(Math.floor(width / 2));
  const aim = Math.min(pointed, width - 1);
  const columns = useRef<HTMLFieldSetElement>(null);

  function drop(column: number) {
    setPointed(column);
    if (interactive) onGesture?.([moveOf(column)]);
  }

  useKeys((key) => {
    const step = STEPS[key];
    if (step) columns.current?.querySelectorAll('button')[(aim + step + width) % width]?.focus();
    else if (key === 'ArrowDown') drop(aim);
    // The 0 key comes after the 9, and so is the tenth column.
    else if (/^\d$/.test(key)) drop((Number(key) + 9) % 10);
    else return false;
    return true;
  }, interactive === true);

  return (
    <div className="rack" style={cssVariables({ ...extentOf(board), columns: width })}>
      <Picture
        board={board}
        verdicts={verdicts}
        aim={interactive ? aim : undefined}
        suggested={suggestion ? columnOf(suggestion) : undefined}
      />
      <fieldset ref={columns} className="rack-columns" aria-label="Columns">
        {times(width).map((column) => (
          <button
            key={column}
            type="button"
            aria-label={describeColumn(board, column, verdicts[column])}
            aria-disabled={!interactive}
            tabIndex={column === aim ? 0 : -1}
            onPointerEnter={() => setPointed(column)}
            onFocus={() => setPointed(column)}
            onClick={() => drop(column)}
          />
        ))}
      </fieldset>
    </div>
  );
}
