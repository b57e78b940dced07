import '../play/play.css';
import './online.css';
import { useCallback, useState } from 'react';
import type { PageProps } from '../app/router.ts';
import { hrefOf } from '../app/router.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { LinkButton } from '../ui/button.tsx';
import { Page, Pending } from '../ui/page.tsx';
import { NoServerPage } from './no-server.tsx';
import { OnlineGame } from './online-game.ts';
import { RoomView } from './room-view.tsx';

/** `#/room/<id>`, which is the invitation. */
export function RoomPage({ path: [id = ''] }: PageProps) {
  const [delay, setDelay] = useState<string>();
  const { value: online, problem } = useLoaded(
    useCallback((signal) => OnlineGame.open(id, signal, setDelay), [id]),
  );
  if (online) return <RoomView online={online} />;
  if (online === null) return <NoServerPage />;
  if (delay && !problem) {
    return (
      <Page title="On your way in">
        <p className="panel" role="status">
          {delay}
        </p>
      </Page>
    );
  }
  return (
    <Pending problem={problem}>
      <LinkButton kind="primary" href={hrefOf('online')}>
        Open a new room
      </LinkButton>
    </Pending>
  );
}
