import { useEffect, useState } from 'react';
import { IconButton } from '../ui/button.tsx';

/** How far into a line of play the board is. A new line starts at its beginning. */
export function useStep(line: unknown): [step: number, setStep: (step: number) => void] {
  const [held, setHeld] = useState({ line, step: 0 });
  return [held.line === line ? held.step : 0, (step) => setHeld({ line, step })];
}

interface Props {
  step: number;
  length: number;
  paceMs: number;
  /** The move that comes next, in words. */
  next?: string;
  /** How far on it is, where a step may be several moves. Default "3 of 20", in steps. */
  count?: string;
  onStep(step: number): void;
}

/** Steps through a line of play, or plays it by itself. */
export function LineControls({
  step,
  length,
  paceMs,
  next,
  count = `${step + 1} of ${length}`,
  onStep,
}: Props) {
  const [wantsToPlay, setPlaying] = useState(false);
  const isPlaying = wantsToPlay && step < length;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(onStep, paceMs, step + 1);
    return () => clearTimeout(timer);
  }, [isPlaying, step, paceMs, onStep]);

  function goTo(target: number) {
    setPlaying(false);
    onStep(target);
  }

  return (
    <div className="line">
      <div className="line-buttons">
        <IconButton icon="first" label="Start" disabled={step === 0} onClick={() => goTo(0)} />
        <IconButton icon="back" label="Previous move" disabled={step === 0} onClick={() => goTo(step - 1)} />
        <IconButton
          kind="plain"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause' : 'Play through'}
          disabled={step === length}
          onClick={() => setPlaying(!isPlaying)}
        />
        <IconButton
          icon="forward"
          label="Next move"
          disabled={step === length}
          onClick={() => goTo(step + 1)}
        />
        <IconButton icon="last" label="End" disabled={step === length} onClick={() => goTo(length)} />
      </div>
      <input
        type="range"
        aria-label="Move"
        max={length}
        value={step}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <p className="soft" aria-live={isPlaying ? 'off' : 'polite'}>
        {step < length ? `${count}: ${next}` : 'That is the end.'}
      </p>
    </div>
  );
}
