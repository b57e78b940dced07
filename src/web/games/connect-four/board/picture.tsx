import './picture.css';
import {
  type Board,
  type Cell,
  type Disc,
  discOf,
  landingRow,
  widthOf,
} from '../../../../games/connect-four/rules.ts';
import { cssVariables, times } from '../../../ui/drawing.ts';
import type { Verdict } from './verdict.ts';

/** A cell is 100 units square, and the top left one starts at 0, 0. */
const UNIT = 100;
const HOLE = 40;
const RIM = 16;
/** Room above the frame for the disc that waits to drop. */
const SKY = 112;
const FEET = 44;

const centreOf = ({ row, column }: Cell) => `${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT}`;
const cellsOf = ({ rows }: Board) =>
  rows.flatMap((discs, row) => discs.map((disc, column) => ({ row, column, disc })));

/** The picture's size in cells, margins included. */
export const extentOf = (board: Board) => ({
  across: widthOf(board) + (2 * RIM) / UNIT,
  down: board.rows.length + (SKY + FEET) / UNIT,
});

/** How the board is numbered and coloured. */
export interface Marking {
  firstColumn: number;
  isYellowFirst?: boolean;
}

interface Props {
  board: Board;
  marking: Marking;
  /** The column over which the next disc waits. */
  aim?: number;
  suggested?: number;
  /** One a column, or none. */
  verdicts: (Verdict | undefined)[];
}

export function Picture({ board, marking, aim, suggested, verdicts }: Props) {
  const { lastMove, winningLine, turn } = board;
  const { across, down } = extentOf(board);
  const paint = (disc: Disc) => (marking.isYellowFirst ? discOf(disc === 1 ? 1 : 0) : disc);
  const isLast = ({ row, column }: Cell) => lastMove?.row === row && lastMove.column === column;
  const discs = cellsOf(board).filter(({ disc }) => disc !== 0);
  return (
    <svg
      className="rack-picture"
      viewBox={`${-RIM} ${-SKY} ${across * UNIT} ${down * UNIT}`}
      aria-hidden="true"
    >
      <rect className="rack-back" width={widthOf(board) * UNIT} height={board.rows.length * UNIT} />
      {aim !== undefined && (
        <g className="rack-waiting" style={cssVariables({ column: aim })}>
          <DiscPicture disc={paint(discOf(turn))} />
        </g>
      )}
      {discs.map((cell) => (
        <g key={centreOf(cell)} transform={`translate(${centreOf(cell)})`}>
          <g
            className="rack-disc"
            data-last={isLast(cell) || undefined}
            style={cssVariables({ fall: cell.row + 1.1 })}
          >
            <DiscPicture disc={paint(cell.disc)} />
          </g>
        </g>
      ))}
      <Frame board={board} firstColumn={marking.firstColumn} />
      {times(verdicts.length).map((column) => (
        <VerdictMark
          key={column}
          cell={{ row: landingRow(board, column), column }}
          verdict={verdicts[column]}
        />
      ))}
      {lastMove && winningLine.length === 0 && <Ring key={centreOf(lastMove)} cell={lastMove} kind="last" />}
      {winningLine.map((cell) => (
        <Ring key={centreOf(cell)} cell={cell} kind="winning" />
      ))}
      {suggested !== undefined && (
        <Ring cell={{ row: landingRow(board, suggested), column: suggested }} kind="suggested" />
      )}
    </svg>
  );
}

/** Red carries a ring and yellow a star, so that colour is never the only difference. */
function DiscPicture({ disc }: { disc: Disc }) {
  return (
    <g className="disc" data-disc={disc}>
      <circle className="disc-edge" r={44} />
      <circle className="disc-rim" r={41} cy={-2} />
      <circle className="disc-edge" r={30} cy={-1} />
      <circle className="disc-face" r={29} cy={1} />
      {disc === 1 ? (
        <circle className="disc-mark" r={13} fill="none" strokeWidth={7} />
      ) : (
        <path
          className="disc-mark"
          d="M0-17l5 11 12 1.5-9 8 2.5 12L0 9.5l-10.5 6L-8 3.5l-9-8L-5-6z"
          strokeWidth={3}
        />
      )}
    </g>
  );
}

function Frame({ board, firstColumn }: { board: Board; firstColumn: number }) {
  const [width, height] = [widthOf(board) * UNIT, board.rows.length * UNIT];
  const hole = `m${-HOLE} 0a${HOLE} ${HOLE} 0 1 0 ${2 * HOLE} 0a${HOLE} ${HOLE} 0 1 0 ${-2 * HOLE} 0`;
  const holes = cellsOf(board)
    .map((cell) => `M${centreOf(cell)}${hole}`)
    .join('');
  const outline = `M${-RIM} 14q0-26 26-26H${width - 10}q26 0 26 26V${height + 10}H${-RIM}z`;
  return (
    <>
      <path className="rack-shade" d={outline + holes} transform="translate(0 5)" />
      <path className="rack-frame" d={outline + holes} />
      <path className="rack-bevel" d={holes} />
      <rect
        className="rack-base"
        x={-RIM - 4}
        y={height + 4}
        width={width + 2 * RIM + 8}
        height={FEET - 6}
        rx={10}
      />
      {times(widthOf(board)).map((column) => (
        <text key={column} x={(column + 0.5) * UNIT} y={height + 32}>
          {column + firstColumn}
        </text>
      ))}
    </>
  );
}

function Ring({ cell, kind }: { cell: Cell; kind: 'last' | 'winning' | 'suggested' }) {
  return (
    <circle className="rack-ring" data-kind={kind} r={HOLE + 1} transform={`translate(${centreOf(cell)})`} />
  );
}

function VerdictMark({ cell, verdict }: { cell: Cell; verdict?: Verdict }) {
  if (!verdict) return null;
  const { outcome, discs } = verdict;
  return (
    <g className="rack-verdict" data-outcome={outcome} transform={`translate(${centreOf(cell)})`}>
      <text y={discs ? -3 : 9}>{outcome === 'unknown' ? '?' : outcome}</text>
      {discs && <text y={22}>in {discs}</text>}
    </g>
  );
}
