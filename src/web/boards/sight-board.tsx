import './sight-board.css';
import { type RefObject, useRef, useState } from 'react';
import {
  type Arrow,
  itemsOf,
  LISTED_MOVES,
  movesOf,
  narrowMoves,
  needsButtons,
  type Picture,
  type PictureItem,
  stepCursor,
} from '../../core/picture.ts';
import { useKeys } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { useDerived } from './hooks.ts';
import type { BoardProps } from './look.ts';
import { PictureView } from './picture/picture-view.tsx';

/** All that is shown of a game with no look of its own. It is plain data, so a server can send it. */
export interface Sight {
  picture?: Picture;
  /** Shown if there is no picture. */
  text: string;
  /** The first of the legal moves that nothing in the picture carries. */
  otherMoves: string[];
  /** Whether the game has its own way of reading typed moves. */
  readsText?: boolean;
}

const ARROWS: Record<string, Arrow> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** The arrows take the focus from one move's button to another, starting near where it last was. */
function useArrows(root: RefObject<HTMLElement | null>, isListening: boolean, isSecret = false): void {
  const last = useRef({ x: 0, y: 0 });
  useKeys((key) => {
    const arrow = ARROWS[key];
    const buttons = [...(root.current?.querySelectorAll<HTMLElement>('[data-move]') ?? [])];
    if (!arrow || buttons.length === 0) return false;
    const points = buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
    const distances = points.map(({ x, y }) => Math.hypot(x - last.current.x, y - last.current.y));
    const focused = buttons.findIndex((button) => button.matches(':focus'));
    const next = focused < 0 ? distances.indexOf(Math.min(...distances)) : stepCursor(points, focused, arrow);
    // The next person's first arrow must not lead to a secret move.
    if (!isSecret) last.current = points[next] ?? last.current;
    buttons[next]?.focus();
    return true;
  }, isListening);
}

/** A picture or its text, with a button for each move that it does not carry, or a box if there are too many. */
export function SightBoard({ board, interactive = false, suggestion, isSecretMove, onGesture }: BoardProps) {
  const { picture, text, otherMoves, readsText } = board as Sight;
  const root = useRef<HTMLDivElement>(null);
  const drawn = JSON.stringify(picture);
  const [choice, setChoice] = useState<{ drawn: string; moves: string[] }>();
  const chosen = interactive && choice && choice.drawn === drawn ? choice.moves : [];
  const items = itemsOf(picture ?? []);
  const isLong = otherMoves.length >= LISTED_MOVES;
  const buttons = needsButtons(picture ?? [], chosen) ? chosen : isLong || !interactive ? [] : otherMoves;
  const isShown = (move: string) =>
    buttons.includes(move) || items.some((item) => movesOf(item).includes(move));
  // The room for buttons is kept between turns, or the picture would change size.
  const hasButtons = useDerived<boolean, boolean>(buttons.length > 0, (now, before = false) => now || before);
  useArrows(root, interactive, isSecretMove);

  function play(move: string) {
    setChoice(undefined);
    if (isSecretMove) root.current?.querySelector<HTMLElement>(':focus')?.blur();
    onGesture?.([move]);
  }

  function tap(item: PictureItem) {
    const [move, ...more] = narrowMoves(chosen, item);
    if (move === undefined) setChoice(undefined);
    else if (more.length === 0) play(move);
    else setChoice({ drawn, moves: [move, ...more] });
  }

  return (
    <div className="sight-board" ref={root} data-drawn={picture !== undefined}>
      {picture ? (
        <PictureView
          picture={picture}
          chosen={chosen}
          suggestion={suggestion}
          onTap={interactive ? tap : undefined}
        />
      ) : (
        <pre>{text}</pre>
      )}
      <div className="sight-moves" data-kept={hasButtons}>
        {suggestion !== undefined && !isShown(suggestion) && <p>Suggested move: {suggestion}</p>}
        {buttons.map((move) => (
          <Button key={move} data-move data-suggested={move === suggestion} onClick={() => play(move)}>
            {move}
          </Button>
        ))}
        {onGesture && (isLong || (readsText && !picture)) && (
          <MoveBox isSecret={isSecretMove} isOpen={interactive} onPlay={onGesture} />
        )}
      </div>
    </div>
  );
}

function MoveBox({
  isSecret,
  isOpen,
  onPlay,
}: {
  isSecret?: boolean;
  isOpen: boolean;
  onPlay(text: string): void;
}) {
  const [move, setMove] = useState('');
  return (
    <form
      className="cluster"
      onSubmit={(event) => {
        event.preventDefault();
        onPlay(move);
        setMove('');
      }}
    >
      <input
        className="text-field"
        type={isSecret ? 'password' : 'text'}
        aria-label="Your move"
        placeholder="Your move"
        autoCapitalize="off"
        autoComplete="off"
        value={move}
        onChange={({ target }) => setMove(target.value)}
      />
      <Button type="submit" kind="primary" disabled={!isOpen}>
        Play
      </Button>
    </form>
  );
}
