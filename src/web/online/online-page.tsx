import '../play/play.css';
import './online.css';
import { useCallback, useState } from 'react';
import { findDefinition } from '../../catalog/catalog.ts';
import type { ServerInfo } from '../../protocol/messages.ts';
import { useLoaded } from '../app/hooks.ts';
import { hrefOf, type PageProps } from '../app/router.ts';
import { Choice } from '../ui/fields.tsx';
import { Page, Pending } from '../ui/page.tsx';
import { NameField } from './name-field.tsx';
import { planRoom, RoomForm } from './room-form.tsx';
import { listSeats, recallName } from './seats.ts';
import { findServer, NoServerPage } from './server.tsx';

const LISTED_ROOMS = 8;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** `#/online`, or `#/online/<id>` with the game's options as its query. */
export function OnlinePage(props: PageProps) {
  const { value: info, problem } = useLoaded(findServer);
  if (info === undefined) return <Pending problem={problem} />;
  return info ? <NewRoom {...props} info={info} /> : <NoServerPage />;
}

function NewRoom({ path: [asked = ''], query, info }: PageProps & { info: ServerInfo }) {
  const { games, expiryDays } = info;
  const linked = games.find(({ id }) => id === (findDefinition(asked)?.id ?? asked));
  const [offer, setOffer] = useState(linked ?? games[0]);
  const [name, setName] = useState(recallName);
  const { value: plan, problem } = useLoaded(
    useCallback(
      async () => offer && planRoom(offer, offer === linked ? Object.fromEntries(query) : {}),
      [offer, linked, query],
    ),
  );
  const seats = listSeats(expiryDays).slice(0, LISTED_ROOMS);

  return (
    <Page title="Play a friend" subtitle="By a link, with no account">
      <div className="panel stack">
        <Choice
          label="Game"
          isWordy
          value={offer?.name ?? ''}
          choices={games.map((game) => game.name)}
          onChange={(chosen) => setOffer(games.find((game) => game.name === chosen))}
        />
        <NameField value={name} onChange={setName} />
        {plan && plan.offer === offer && <RoomForm key={plan.offer.id} plan={plan} name={name} />}
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
      {seats.length > 0 && (
        <section className="panel stack">
          <h2>Your rooms</h2>
          <ul className="room-list">
            {seats.map(({ room, title, touchedAt }) => (
              <li key={room}>
                <a href={hrefOf(`room/${room}`)}>{title}</a>
                <small className="soft">{WHEN.format(touchedAt)}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}
