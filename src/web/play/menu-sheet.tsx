import { useState } from 'react';
import { withoutSecrets } from '../../core/game.ts';
import { formatRecord } from '../../core/record.ts';
import { copyText, download } from '../app/files.ts';
import { hrefOf } from '../app/router.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Sheet } from '../ui/sheet.tsx';
import type { LocalGame } from './local-game.ts';
import { LINK_LIMIT, writeLink } from './open-game.ts';

interface Props {
  local: LocalGame;
  onRestart(): void;
  onClose(): void;
}

export function MenuSheet({ local: { pageGame, session, autosave, setup }, onRestart, onClose }: Props) {
  const { id } = pageGame;
  const [shared, setShared] = useState<{ link?: string; note: string }>();

  async function share(withMoves: boolean) {
    const link = new URL(writeLink(session, setup.players, withMoves), location.href).href;
    if (link.length > LINK_LIMIT)
      return setShared({ note: 'This game is too long for a link. Export it instead.' });
    setShared({ link, note: (await copyText(link)) ? 'The link is copied.' : 'Here is the link.' });
  }

  return (
    <Sheet title="This game" onClose={onClose}>
      <div className="menu">
        <Button icon="restart" onClick={onRestart}>
          Restart
        </Button>
        <Button
          icon="download"
          onClick={() => download(`${id}-${autosave.id.get()}.json`, formatRecord(session.discloseRecord()))}
        >
          Export
        </Button>
        <Button icon="link" onClick={() => share(false)}>
          Link to the start
        </Button>
        <Button icon="link" onClick={() => share(true)}>
          Link to this move
        </Button>
        {pageGame.isBuiltIn && (
          <>
            <LinkButton
              icon="people"
              href={hrefOf(`online/${id}`, withoutSecrets(pageGame.game, setup.options))}
            >
              Play a friend
            </LinkButton>
            <LinkButton icon="solve" href={hrefOf(`solve/${id}`)}>
              Solver
            </LinkButton>
          </>
        )}
        <LinkButton icon="history" href={hrefOf(`history/${id}`)}>
          History
        </LinkButton>
      </div>
      {pageGame.game.secrets && !session.match.isOver && (
        <p className="soft">An export holds this game's secret, so it counts as help.</p>
      )}
      <p role="status">{shared?.note}</p>
      {shared?.link && (
        <input
          className="text-field"
          aria-label="Link"
          readOnly
          value={shared.link}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Sheet>
  );
}
