import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { listGestures, type ReviewedMove, sumUp } from '../../review/review.ts';
import { Runner } from '../../runner/runner.ts';
import type { ReviewedGame } from './reviewed-game.ts';

/** Verdicts can come by the thousand, so they are drawn in batches. */
const BATCH_MS = 120;

export type Reviewing = ReturnType<typeof useReview>;

/** The review as far as it has come. Stopping keeps what is known, and going on starts from there. */
export function useReview({ source, record, match, sayVerdict }: ReviewedGame) {
  const [moves, setMoves] = useState<ReviewedMove[]>([]);
  const [measure, setMeasure] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [run, setRun] = useState<{ from: number } | undefined>({ from: 0 });

  useEffect(() => {
    if (!run) return;
    // A worker of its own, so that trying a move need not wait for the whole review.
    const runner = new Runner();
    const leaving = new AbortController();
    const arrived: ReviewedMove[] = [];
    const show = () =>
      setMoves((known) =>
        known.length === run.from + arrived.length ? known : [...known.slice(0, run.from), ...arrived],
      );
    const timer = setInterval(show, BATCH_MS);
    setProblem(undefined);
    runner
      .run(
        'review',
        { source, record, ...run },
        { signal: leaving.signal, onProgress: (move: ReviewedMove) => arrived.push(sayVerdict(move)) },
      )
      .then(
        (review) => setMeasure(review.measure),
        (error: unknown) => leaving.signal.aborted || setProblem(messageOf(error)),
      )
      .then(() => {
        if (leaving.signal.aborted) return;
        show();
        setRun(undefined);
      });
    return () => {
      leaving.abort();
      runner.stop();
      clearInterval(timer);
    };
  }, [source, record, run, sayVerdict]);

  return {
    ...useMemo(() => {
      const { accuracy, moments } = sumUp(moves, match.seats);
      const gestures = listGestures(moves);
      return { accuracy, gestures, moments: gestures.filter(({ index }) => moments.includes(index)) };
    }, [moves, match]),
    measure,
    problem,
    isRunning: run !== undefined,
    isComplete: moves.length === match.moveCount,
    stop: () => setRun(undefined),
    goOn: () => setRun({ from: moves.length }),
  };
}
