import './move-history.css';
import { useEffect, useMemo, useRef, useState } from 'react';
import { formatCount } from '../../core/text.ts';
import { useKeys } from '../app/hooks.ts';
import { announce } from '../app/notices.ts';
import { IconButton } from '../ui/button.tsx';
import { times } from '../ui/drawing.ts';
import type { LocalGame, Scene } from './local-game.ts';

export type History = ReturnType<typeof useHistory>;

/** Which of the game's gestures the board shows. Looking back changes nothing in the session. */
export function useHistory({ session, pageGame: { look, nameMove } }: LocalGame, scene: Scene) {
  const { match, viewer } = session;
  // The match changes in place, and a new scene says that it has.
  const stops = useMemo(() => match.stops, [match, scene]);
  const [chosen, setChosen] = useState<number>();
  const length = stops.length - 1;
  if (chosen !== undefined && chosen >= length) setChosen(undefined);
  const at = Math.min(chosen ?? length, length);
  // A gesture goes by the count of moves that it leaves, which is the number that the other screens give.
  const movesAt = (step: number) => stops[step] ?? 0;
  const [moveCount, isPast] = [movesAt(at), at < length];
  const pastBoard = useMemo(
    () => (isPast ? session.getEarlierBoard(moveCount) : undefined),
    [session, viewer, isPast, moveCount],
  );

  function nameStep(step: number): string {
    const first = movesAt(step - 1);
    if (!match.isOver && match.hidesMove(first)) return 'a secret move';
    const moves = match.getPlayedMoves(first, movesAt(step));
    return look.nameGesture?.(moves) ?? moves.map((move) => nameMove(move)).join(', ');
  }

  function goTo(step: number) {
    const target = Math.min(Math.max(0, step), length);
    setChosen(target < length ? target : undefined);
    if (target !== at)
      announce(target > 0 ? `Move ${formatCount(movesAt(target))}: ${nameStep(target)}.` : 'The start.');
  }

  useKeys((key) => {
    const target = { ',': at - 1, '.': at + 1, Home: 0, End: length }[key];
    if (target !== undefined) goTo(target);
    return target !== undefined;
  });

  return { at, length, movesAt, isPast, pastBoard, nameStep, goTo, leave: () => setChosen(undefined) };
}

/** A game of 2048 has thousands of moves, so the list holds the page that is in use and one on each side. */
const PAGE_STEPS = 40;
/** In characters. Moves with names no longer than this go two to a row. */
const SHORT_NAME = 9;

export function MoveHistory({ history }: { history: History }) {
  const { at, length, movesAt, nameStep, goTo } = history;
  const list = useRef<HTMLOListElement>(null);
  const page = Math.floor(at / PAGE_STEPS);
  const [first, last] = [Math.max(0, page - 1) * PAGE_STEPS, Math.min(length, (page + 2) * PAGE_STEPS)];
  const names = times(last - first).map((index) => nameStep(first + index + 1));

  // Waiting for the frame spares a burst of moves one layout each.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      if (at === 0) list.current?.scrollTo(0, 0);
      else list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  }, [at]);

  const moreButton = (label: string, step: number) => (
    <li className="move-history-more">
      <button type="button" onClick={() => goTo(step)}>
        {label}
      </button>
    </li>
  );

  return (
    <section className="move-history" aria-label="Move list">
      <ol ref={list} data-pairs={names.every((name) => name.length <= SHORT_NAME)}>
        {length === 0 && <li className="move-history-more">No moves yet</li>}
        {first > 0 && moreButton('Earlier moves', first)}
        {names.map((name, index) => {
          const step = first + index + 1;
          return (
            <li key={step}>
              <button
                type="button"
                aria-current={step === at}
                tabIndex={step === Math.max(at, 1) ? 0 : -1}
                onClick={() => goTo(step)}
              >
                <small>{formatCount(movesAt(step))}</small> {name}
              </button>
            </li>
          );
        })}
        {last < length && moreButton('Later moves', last + 1)}
      </ol>
      <div className="move-history-steps">
        <IconButton icon="first" label="Start" disabled={at === 0} onClick={() => goTo(0)} />
        <IconButton icon="back" label="Previous move" disabled={at === 0} onClick={() => goTo(at - 1)} />
        <IconButton icon="forward" label="Next move" disabled={at === length} onClick={() => goTo(at + 1)} />
        <IconButton icon="last" label="Latest move" disabled={at === length} onClick={() => goTo(length)} />
      </div>
    </section>
  );
}
