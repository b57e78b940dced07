import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { findDefinition } from '../../catalog/catalog.ts';
import type { Budget } from '../../core/budget.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import type { OptionValues } from '../../core/options.ts';
import { createSeed } from '../../core/random.ts';
import { RECORD_FORMAT } from '../../core/record.ts';
import { type Arrival, hrefOf, navigate, replaceAddress } from '../app/router.ts';
import { BoardLayout } from '../ui/board-layout.tsx';
import { Button } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';

/** A position that is still being typed is not worth starting on. */
const SETTLING_MS = 150;

interface Search<Answer = unknown, Progress = unknown> {
  isRunning: boolean;
  answer?: Answer;
  progress?: Progress;
  /** Why it ended without an answer. */
  problem?: string;
  cancel(): void;
  retry(): void;
}

/** Solves each position as it comes, and drops the search of the one before. */
export function useSearch<Position, Answer, Progress>(
  position: Position | undefined,
  solve: (position: Position, budget: Budget<Progress>) => Promise<Answer>,
): Search<Answer, Progress> {
  type State = { position?: Position; answer?: Answer; progress?: Progress; problem?: string };
  const [latest, setState] = useState<State>({});
  const { answer, progress, problem } = latest.position === position ? latest : ({} as State);
  const isRunning = position !== undefined && answer === undefined && problem === undefined;

  useEffect(() => {
    if (!isRunning) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const report = (state: State) => signal.aborted || setState({ position, ...state });
    const timer = setTimeout(() => {
      solve(position, { signal, onProgress: (soFar) => report({ progress: soFar }) }).then(
        (found) => report({ answer: found }),
        (error: unknown) => report({ problem: messageOf(error) }),
      );
    }, SETTLING_MS);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [position, solve, isRunning]);

  const cancel = () => setState({ position, problem: 'The search was cancelled.' });
  return { isRunning, answer, progress, problem, cancel, retry: () => setState({}) };
}

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 300;

/** The readers are the command line's, and may advise one of its flags. */
const pointToOptions = (message: string) =>
  / --[a-z]/.test(message) ? `${message} On this page, that is under "More options".` : message;

/**
 * What has been typed and tapped on a solver page, and either the position that `read` makes of it or the
 * reason why not. It is kept in the address, so that a reload or a link comes back to the same position.
 */
export function useInput<Position>(
  id: string,
  query: URLSearchParams,
  read: (values: OptionValues) => Position,
) {
  const [values, setValues] = useState<OptionValues>(() => Object.fromEntries(query));

  useEffect(() => {
    const timer = setTimeout(() => replaceAddress(hrefOf(`solve/${id}`, values)), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [id, values]);

  const reading = useMemo((): { position?: Position; problem?: string } => {
    try {
      return { position: read(values) };
    } catch (error) {
      if (error instanceof InputError) return { problem: pointToOptions(error.message) };
      throw error;
    }
  }, [values, read]);

  return { ...reading, values, change: (changes: OptionValues) => setValues({ ...values, ...changes }) };
}

interface LayoutProps {
  id: string;
  /** How to set up a position by tapping. */
  tip: string;
  board: ReactNode;
  children: ReactNode;
}

export function SolverLayout({ id, tip, board, children }: LayoutProps) {
  return (
    <BoardLayout
      scrolls
      header={<PageHeader title={`${findDefinition(id)?.name} solver`} subtitle={tip} />}
      board={board}
    >
      <div className="stack">{children}</div>
    </BoardLayout>
  );
}

interface AnswerProps {
  search: Search;
  /** From 0 to 1, if the search can tell. */
  share?: number;
  progressNote?: string;
  /** Shown, and read out, when there is an answer or no search. */
  headline?: string;
  children?: ReactNode;
}

/** A search under way, why it stopped, or what it found. */
export function AnswerPanel({ search, share, progressNote, headline, children }: AnswerProps) {
  const { isRunning, problem, cancel, retry } = search;
  return (
    <section className="panel stack answer" aria-label="Answer" aria-busy={isRunning}>
      <p role="status" className="answer-headline">
        {isRunning ? 'Searching…' : (problem ?? headline)}
      </p>
      {isRunning && (
        <>
          <progress aria-label="Progress" value={share} />
          {progressNote && <p className="soft">{progressNote}</p>}
          <Button onClick={cancel}>Cancel</Button>
        </>
      )}
      {problem !== undefined && <Button onClick={retry}>Search again</Button>}
      {children}
    </section>
  );
}

interface Setting {
  options: object;
  moves?: string[];
  players: string[];
}

/** Starts a game from the position on show. The solver has been consulted, so it counts as assisted. */
export function playOn(game: string, { moves = [], ...start }: Setting): void {
  const record = {
    format: RECORD_FORMAT,
    game,
    seed: createSeed(),
    moves,
    ...start,
    assisted: { hints: true },
  } as const;
  navigate(hrefOf(`play/${game}`), { record } satisfies Arrival);
}
