import definition from '../../../../games/connect-four/index.ts';
import { type Board, columnOf, moveOf, type Options, widthOf } from '../../../../games/connect-four/rules.ts';
import './board.css';
import { useRef, useState } from 'react';
import type { Detail } from '../../../../games/connect-four/advice.ts';
import { useKeys } from '../../../app/hooks.ts';
import { isEnterForBoard } from '../../../boards/enter-key.ts';
import { useHabits } from '../../../boards/habits.ts';
import type { BoardProps } from '../../../boards/look.ts';
import { cssVariables, times } from '../../../ui/drawing.ts';
import { extentOf, type Marking, Picture } from './picture.tsx';
import { describeVerdict, type Verdict, verdictOf } from './verdict.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** By seat. */
export const coloursOf = ({ isYellowFirst }: Marking) =>
  isYellowFirst ? definition.seatNames.toReversed() : definition.seatNames;

interface Props extends BoardProps<Board, Options, Pick<Detail, 'columns'>> {
  /** By default red is first, and the columns count as the reader is used to. */
  marking?: Marking;
}

function describeColumn({ rows }: Board, column: number, marking: Marking, verdict?: Verdict): string {
  const colours = coloursOf(marking);
  const discs = rows.flatMap((row) => colours[(row[column] ?? 0) - 1] ?? []).reverse();
  const contents = discs.length === 0 ? 'empty' : `from the bottom ${discs.join(', ')}`;
  return `Column ${column + marking.firstColumn}, ${discs.length === rows.length ? 'full, ' : ''}${contents}${verdict ? `: ${describeVerdict(verdict)}` : ''}`;
}

export function ConnectFourBoard({
  board,
  interactive,
  suggestion,
  analysis,
  onGesture,
  onRefusal,
  marking: given,
}: Props) {
  const { zeroBased } = useHabits();
  const marking = given ?? { firstColumn: zeroBased ? 0 : 1 };
  const verdicts =
    analysis?.detail?.columns.map((report) => (report ? verdictOf(board, report) : undefined)) ?? [];
  const width = widthOf(board);
  const [pointed, setPointed] = useState(Math.floor(width / 2));
  const aim = Math.min(pointed, width - 1);
  const columns = useRef<HTMLFieldSetElement>(null);

  function drop(column: number) {
    if (column >= width)
      return onRefusal?.(`There is no column ${moveOf(column)}. The columns are 1 to ${width}.`);
    setPointed(column);
    if (interactive) onGesture?.([moveOf(column)]);
  }

  useKeys((key, event) => {
    const step = STEPS[key];
    // The pointer moves the disc and leaves the focus behind, so a column's own keys go by the disc too.
    const isOnColumn = [' ', 'Enter'].includes(key) && columns.current?.contains(event.target as Node);
    if (step) columns.current?.querySelectorAll('button')[(aim + step + width) % width]?.focus();
    else if (key === 'ArrowDown' || isOnColumn || isEnterForBoard(event)) {
      if (!event.repeat) drop(aim);
    }
    // Counting from 1, the 0 key comes after the 9, and so is the tenth column.
    else if (/^\d$/.test(key)) drop((Number(key) + 10 - marking.firstColumn) % 10);
    else return false;
    return true;
  }, interactive === true);

  return (
    <div className="rack" style={cssVariables({ ...extentOf(board), columns: width })}>
      <Picture
        board={board}
        marking={marking}
        verdicts={verdicts}
        aim={interactive ? aim : undefined}
        suggested={suggestion ? columnOf(suggestion) : undefined}
      />
      <fieldset ref={columns} className="rack-columns" aria-label="Columns">
        {times(width).map((column) => (
          <button
            key={column}
            type="button"
            aria-label={describeColumn(board, column, marking, verdicts[column])}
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
