import { partsOf, readDefinition } from '../games/index.ts';
import './lobby.css';
import { lazy, Suspense, useState } from 'react';
import { gameIds } from '../../catalog/catalog.ts';
import { plural } from '../../core/text.ts';
import { useLoaded, useObserved } from '../app/hooks.ts';
import { offlineState } from '../app/offline.ts';
import { hrefOf } from '../app/router.ts';
import { listGames } from '../store/games.ts';
import { findGameInProgress, type SavedGame } from '../store/saved-game.ts';
import { Button, LinkButton } from '../ui/button.tsx';

const PreferencesSheet = lazy(() => import('./preferences-sheet.tsx'));

const OFFLINE_NOTES = {
  absent: '',
  ready: 'Ready to play offline.',
  outdated: 'A new version will start once every Parlour tab is closed.',
};

const listAllGames = () => listGames();

export function LobbyPage() {
  const { value: games = [] } = useLoaded(listAllGames);
  const [isSetting, setSetting] = useState(false);
  const offline = useObserved(offlineState);
  return (
    <main className="lobby">
      <title>Parlour</title>
      <header>
        <h1>Parlour</h1>
        <p className="soft">Four classic games, and an expert at your elbow.</p>
      </header>
      <ul className="lobby-games">
        {gameIds.map((id) => (
          <GameCard key={id} id={id} current={findGameInProgress(games.filter(({ game }) => game === id))} />
        ))}
      </ul>
      <nav className="cluster" aria-label="More">
        <LinkButton icon="calendar" href={hrefOf('daily')}>
          Daily challenges
        </LinkButton>
        <LinkButton icon="people" href={hrefOf('online')}>
          Play a friend
        </LinkButton>
        <LinkButton icon="history" href={hrefOf('history')}>
          History
        </LinkButton>
        <Button icon="settings" onClick={() => setSetting(true)}>
          Settings
        </Button>
      </nav>
      <p className="lobby-note soft">
        No account, and your games stay on this device. {OFFLINE_NOTES[offline]}
      </p>
      <Suspense>{isSetting && <PreferencesSheet onClose={() => setSetting(false)} />}</Suspense>
    </main>
  );
}

function GameCard({ id, current }: { id: string; current?: SavedGame }) {
  const { name, blurb } = readDefinition(id);
  const { Cover, loadSolver } = partsOf(id);
  const verb = current ? 'Resume' : 'Play';
  return (
    <li className="game-card">
      <div className="felt">
        <Cover />
      </div>
      <h2>{name}</h2>
      <p className="soft">
        {current ? `${current.caption}\n${plural(current.moveCount, 'move')} played` : blurb}
      </p>
      <div className="game-card-links">
        <a className="game-card-play" href={hrefOf(`play/${id}`)} aria-label={`${verb} ${name}`}>
          {verb}
        </a>
        {loadSolver && (
          <a className="game-card-solve" href={hrefOf(`solve/${id}`)} aria-label={`Solver for ${name}`}>
            Solver
          </a>
        )}
      </div>
    </li>
  );
}
