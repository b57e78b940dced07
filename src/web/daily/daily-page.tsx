import { partsOf, readDefinition } from '../games/index.ts';
import './daily.css';
import { useCallback } from 'react';
import { gameIds } from '../../catalog/catalog.ts';
import { LEVELS } from '../../core/advice.ts';
import { capitalise, formatCount, plural } from '../../core/text.ts';
import { useLoaded } from '../app/hooks.ts';
import { hrefOf } from '../app/router.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { loadChallenge, loadDays, takeChallenge } from './challenge.ts';
import { type Entry, keyOf, streakOf } from './days.ts';
import { describeEntry, describeTriesLeft, formatShare, ShareButton } from './share.tsx';
import { useToday } from './use-today.ts';

export function DailyPage() {
  const today = useToday();
  return (
    <Page
      title="Daily challenges"
      subtitle={new Date(`${today}T12:00`).toLocaleDateString(undefined, { dateStyle: 'full' })}
    >
      <ul className="challenges">
        {gameIds.map((id) => (
          <Challenge key={keyOf(id, today)} id={id} day={today} />
        ))}
      </ul>
    </Page>
  );
}

function Challenge({ id, day }: { id: string; day: string }) {
  const { value: puzzle, problem } = useLoaded(
    useCallback((signal) => loadChallenge(id, day, signal), [id, day]),
  );
  const { value: entries = new Map<string, Entry>() } = useLoaded(
    useCallback(() => loadDays(id, day), [id, day]),
  );
  const { name } = readDefinition(id);
  const { Cover } = partsOf(id);
  const entry = entries.get(keyOf(id, day));
  const streak = streakOf(entries, id, day);
  if (puzzle === null) return null;
  return (
    <li className="challenge panel" aria-label={name}>
      <div className="felt">
        <Cover />
      </div>
      <div>
        <h2>{name}</h2>
        <p className="soft">{streak > 0 ? `Streak: ${plural(streak, 'day')}` : 'No streak yet'}</p>
      </div>
      <p className={problem && 'problem'}>
        {problem ?? puzzle?.task ?? 'The solver is checking it…'}
        {puzzle?.par !== undefined && ` Par is ${formatCount(puzzle.par)} moves.`}
      </p>
      <div className="cluster">
        <Button
          kind={entry?.isOver ? 'plain' : 'primary'}
          disabled={!puzzle}
          onClick={() => puzzle && takeChallenge(id, day, puzzle)}
        >
          {entry?.isOver ? 'Open' : 'Play'}
        </Button>
        {puzzle?.solution && !entry?.isOver && <span className="soft">{describeTriesLeft(entry)}</span>}
        {entry?.isOver && (
          <>
            <ShareButton text={formatShare(id, day, entry, streak)} />
            <b className={entry.isWon ? 'success' : 'soft'}>{describeEntry(entry)}</b>
          </>
        )}
      </div>
      {puzzle?.solution && (
        <nav className="cluster" aria-label={`Endless ${name} puzzles`}>
          <span className="soft">Endless:</span>
          {LEVELS.map((level) => (
            <LinkButton key={level} kind="quiet" href={hrefOf(`puzzle/${id}`, { level })}>
              {capitalise(level)}
            </LinkButton>
          ))}
        </nav>
      )}
    </li>
  );
}
