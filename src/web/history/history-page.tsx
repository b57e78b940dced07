import { readDefinition } from '../games/index.ts';
import '../ui/fields.css';
import './history.css';
import { useCallback, useState } from 'react';
import { gameIds } from '../../catalog/catalog.ts';
import type { PageProps } from '../app/router.ts';
import { hrefOf } from '../app/router.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { loadBuiltIn } from '../games/index.ts';
import { listGames } from '../store/games.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Page, Pending } from '../ui/page.tsx';
import { BackupPanel } from './backup-panel.tsx';
import { GameRow } from './game-row.tsx';
import { listStatistics } from './statistics.ts';

const PAGE_LENGTH = 30;

async function loadHistory(name?: string) {
  const builtIn = name === undefined ? undefined : await loadBuiltIn(name);
  const games = await listGames(builtIn?.id);
  return { builtIn, games: games.filter(({ moveCount }) => moveCount > 0) };
}

export function HistoryPage({ path: [name] }: PageProps) {
  const [load, setLoad] = useState(() => () => loadHistory(name));
  const refresh = useCallback(() => setLoad(() => () => loadHistory(name)), [name]);
  const [shown, setShown] = useState(PAGE_LENGTH);
  const { value, problem } = useLoaded(load);
  if (!value) return <Pending problem={problem} />;
  const { builtIn, games } = value;

  return (
    <Page title="History">
      <nav className="choices history-tabs" aria-label="Games">
        {[undefined, ...gameIds].map((id) => (
          <a
            key={id ?? ''}
            href={hrefOf(id ? `history/${id}` : 'history')}
            aria-current={id === builtIn?.id && 'page'}
          >
            {id ? readDefinition(id).name : 'All'}
          </a>
        ))}
      </nav>
      <dl className="statistics">
        {listStatistics(games, builtIn?.best).map(({ label, value: figure }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {games.length === 0 ? (
        <div className="panel history-empty">
          <p className="soft">No games yet. Each one is kept here from its first move.</p>
          <LinkButton kind="primary" href={hrefOf(builtIn ? `play/${builtIn.id}` : '')}>
            Play a game
          </LinkButton>
        </div>
      ) : (
        <ul className="panel history-list" aria-label="Saved games">
          {games.slice(0, shown).map((saved) => (
            <GameRow key={saved.id} saved={saved} onChange={refresh} />
          ))}
        </ul>
      )}
      {games.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_LENGTH)}>Show older games</Button>
      )}
      <BackupPanel onChange={refresh} />
    </Page>
  );
}
