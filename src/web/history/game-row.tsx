import { useState } from 'react';
import { HUMAN } from '../../catalog/customs.ts';
import { messageOf } from '../../core/errors.ts';
import { formatRecord } from '../../core/record.ts';
import { plural } from '../../core/text.ts';
import { download } from '../app/files.ts';
import { notify } from '../app/notices.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { coverOf, readDefinition } from '../games/index.ts';
import { deleteGame, loadRecord } from '../store/games.ts';
import { isOwn, type SavedGame } from '../store/saved-game.ts';
import { Button, IconButton } from '../ui/button.tsx';

const OUTCOMES = { ongoing: 'In progress', won: 'Won', lost: 'Lost', drawn: 'Drawn' };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function describePlayers({ players }: SavedGame): string {
  const others = players.filter((name) => name !== HUMAN).join(' and ');
  if (!players.includes(HUMAN)) return `played by ${others}`;
  if (others) return `against ${others}`;
  return players.length > 1 ? 'two players' : '';
}

export function GameRow({ saved, onChange }: { saved: SavedGame; onChange(): void }) {
  const { id, caption, state, moveCount, isAssisted, updatedAt } = saved;
  const game = readDefinition(saved.game).id;
  const Cover = coverOf(game);
  const [isDeleting, setDeleting] = useState(false);
  const isPersonal = state === 'ongoing' || isOwn(saved);

  const exportRecord = () =>
    loadRecord(id).then(
      (record) => download(`${game}-${id}.json`, formatRecord(record)),
      (error) => notify(messageOf(error), 'problem'),
    );

  return (
    <li className="history-row">
      <a href={hrefOf(`play/${game}`, { saved: id })}>
        <span className="felt">
          <Cover />
        </span>
        <span>
          <b>{readDefinition(game).name}</b>{' '}
          <span className="badge" data-state={isPersonal ? state : undefined}>
            {isPersonal ? OUTCOMES[state] : 'Finished'}
          </span>{' '}
          {isAssisted && <span className="badge">Assisted</span>}
          <small className="soft">
            {[caption, describePlayers(saved), plural(moveCount, 'move'), WHEN.format(updatedAt)]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </span>
      </a>
      <div className="history-actions">
        {!isDeleting && (
          <IconButton
            icon="chart"
            label="Review this game"
            onClick={() => navigate(hrefOf('review', { saved: id }))}
          />
        )}
        {isDeleting ? (
          <Button kind="primary" onClick={() => deleteGame(saved).then(onChange)}>
            Delete for good
          </Button>
        ) : (
          <IconButton icon="download" label="Export this game" onClick={exportRecord} />
        )}
        <IconButton
          icon={isDeleting ? 'close' : 'bin'}
          label={isDeleting ? 'Keep this game' : 'Delete this game'}
          onClick={() => setDeleting(!isDeleting)}
        />
      </div>
    </li>
  );
}
