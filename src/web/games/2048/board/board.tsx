import './board.css';
import './tile.css';
import { type ReactNode, useRef } from 'react';
import {
  type Board,
  DIRECTIONS,
  formatTile,
  type Grid,
  MOVES,
  type Move,
  widthOf,
} from '../../../../games/2048/rules.ts';
import { useKeys } from '../../../app/use-keys.ts';
import type { BoardProps } from '../../../boards/board-props.ts';
import { useDerived } from '../../../boards/use-derived.ts';
import { Button } from '../../../ui/button.tsx';
import { cssVariables } from '../../../ui/css-variables.ts';
import { Icon } from '../../../ui/icon.tsx';
import { times } from '../../../ui/times.ts';
import { followTiles, type Tile } from './tiles.ts';
import { useSwipes } from './use-swipes.ts';

const ARROW_KEYS: Record<string, Move> = { ArrowUp: 'w', ArrowLeft: 'a', ArrowDown: 's', ArrowRight: 'd' };

/** `children` lie over the cells, one for each. */
export function TilesBoard({
  board,
  interactive = false,
  suggestion,
  onGesture,
  children,
}: BoardProps<Board> & { children?: ReactNode }) {
  const { rows } = board;
  const { tiles } = useDerived(board, followTiles);
  const tray = useRef<HTMLDivElement>(null);

  useSwipes(tray, interactive, (move) => onGesture?.([move]));
  useKeys((key) => {
    const move = ARROW_KEYS[key] ?? MOVES.find((letter) => letter === key);
    if (move) onGesture?.([move]);
    return move !== undefined;
  }, interactive);

  return (
    <div
      ref={tray}
      className="tray wooden"
      style={cssVariables({ rows: rows.length, columns: widthOf(rows) })}
    >
      <div className="tray-cells" aria-hidden="true">
        {times(rows.length * widthOf(rows)).map((cell) => (
          <i key={cell} />
        ))}
        {tiles.map((tile) => (
          <TileView key={tile.id} {...tile} />
        ))}
      </div>
      {suggestion && (
        <div className="tray-arrow" data-move={suggestion}>
          <Icon name="forward" />
        </div>
      )}
      {children ? <div className="tray-cells">{children}</div> : <SpokenGrid rows={rows} />}
      {interactive && (
        <div className="unseen tray-buttons">
          {MOVES.map((move) => (
            <Button key={move} onClick={() => onGesture?.([move])}>
              Slide {DIRECTIONS[move]}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function TileView({ row, column, value, role }: Tile) {
  const text = formatTile(value);
  return (
    <div className="tile" data-role={role} style={cssVariables({ row, column, digits: text.length })}>
      <b data-value={text}>{text}</b>
    </div>
  );
}

function SpokenGrid({ rows }: { rows: Grid }) {
  return (
    <div className="unseen">
      <table aria-label="Tiles">
        <tbody>
          {times(rows.length).map((row) => (
            <tr key={row}>
              {times(widthOf(rows)).map((column) => (
                <td key={column}>{rows[row]?.[column] || 'empty'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
