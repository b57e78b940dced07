import './board.css';
import './tile.css';
import { type ReactNode, type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import {
  type Board,
  DIRECTIONS,
  formatTile,
  type Grid,
  MOVES,
  type Move,
  widthOf,
} from '../../../../games/2048/rules.ts';
import { useKeys } from '../../../app/hooks.ts';
import { useDerived } from '../../../boards/hooks.ts';
import type { BoardProps } from '../../../boards/look.ts';
import { Button, Icon } from '../../../ui/button.tsx';
import { cssVariables, times } from '../../../ui/drawing.ts';
import { followTiles, type Tile } from './tiles.ts';

const SWIPE_PIXELS = 24;

/** Hears swipes anywhere in the swipe area around an element, or on the element itself if it has none. */
function useSwipes(ref: RefObject<HTMLElement | null>, isListening: boolean, onSwipe: (move: Move) => void) {
  const report = useEffectEvent(onSwipe);
  useLayoutEffect(() => {
    const area = ref.current?.closest<HTMLElement>('[data-swipe-area]') ?? ref.current;
    if (!area || !isListening) return;
    let start: PointerEvent | undefined;

    const press = (event: PointerEvent) => {
      const isOnControl = (event.target as Element).closest('dialog, input, textarea') !== null;
      start = isOnControl || event.button !== 0 ? undefined : event;
    };
    // The move is made as soon as its direction is clear, without waiting for the finger to lift.
    const drag = ({ pointerId, buttons, clientX, clientY }: PointerEvent) => {
      if (start?.pointerId !== pointerId || buttons === 0) return;
      const [across, down] = [clientX - start.clientX, clientY - start.clientY];
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      start = undefined;
      if (Math.abs(across) > Math.abs(down)) report(across > 0 ? 'd' : 'a');
      else report(down > 0 ? 's' : 'w');
    };

    area.classList.add('hears-swipes');
    area.addEventListener('pointerdown', press);
    area.addEventListener('pointermove', drag);
    return () => {
      area.classList.remove('hears-swipes');
      area.removeEventListener('pointerdown', press);
      area.removeEventListener('pointermove', drag);
    };
  }, [ref, isListening]);
}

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
