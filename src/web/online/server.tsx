import { fetchInfo, NoServerError } from '../../protocol/api.ts';
import type { ServerInfo } from '../../protocol/messages.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';

export type Offer = ServerInfo['games'][number];

/** The server is wherever the page came from. */
export const SERVER = new URL('.', location.href).href;

/** Null if there is none, as on a host of static files. */
export async function findServer(): Promise<ServerInfo | null> {
  return fetchInfo(SERVER).catch((error: unknown) => {
    if (error instanceof NoServerError) return null;
    throw error;
  });
}

export function NoServerPage() {
  return (
    <Page title="Play a friend">
      <div className="panel stack">
        <h2>Online play needs a server</h2>
        <p>
          No Parlour server answers at this address. Either this copy of the page comes from a plain web host,
          or you are offline. Everything else works without one.
        </p>
        <p>To run your own, with Node 20.19 or later, type this in Parlour's folder:</p>
        <pre className="command">npm start -- --host 0.0.0.0</pre>
        <p>
          Then open the address that it prints. Anyone on your network can join you there. To reach the whole
          internet, see docs/hosting.md.
        </p>
        <div className="cluster">
          <Button onClick={() => location.reload()}>Try again</Button>
          <LinkButton href="#/">Back to the lobby</LinkButton>
        </div>
      </div>
    </Page>
  );
}
