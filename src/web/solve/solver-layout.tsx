import type { ReactNode } from 'react';
import { findDefinition } from '../../catalog/catalog.ts';
import { createSeed } from '../../core/random.ts';
import { RECORD_FORMAT } from '../../core/record.ts';
import type { Arrival } from '../app/router.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { BoardLayout } from '../ui/board-layout.tsx';
import { Button } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import type { Search } from './use-search.ts';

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
