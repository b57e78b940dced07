import { useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { formatRecord } from '../../core/record.ts';
import { listWords, plural } from '../../core/text.ts';
import { HUMAN } from '../../session/players.ts';
import { download } from '../app/files.ts';
import { notify } from '../app/notices.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { partsOf, readDefinition } from '../games/index.ts';
import { deleteGame, loadRecord } from '../store/games.ts';
import { ownOutcome, type SavedGame } from '../store/saved-game.ts';
import { Button, IconButton } from '../ui/button.tsx';

const OUTCOMES = { ongoing: 'In progress', won: 'Won', lost: 'Lost', drawn: 'Drawn' };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function describePlayers({ outcomes, ownSeat }: SavedGame): string {
  const others = outcomes.filter((_, seat) => seat !== ownSeat).map(({ player }) => player);
  if (ownSeat !== undefined) return others.length > 0 ? `against ${listWords(others, 'and')}` : '';
  return others.every((name) => name === HUMAN) ? 'two players' : `played by ${listWords(others, 'and')}`;
}

export function GameRow({ saved, onChange }: { saved: SavedGame; onChange(): void }) {
  const { id, caption, outcomes, isOver, moveCount, updatedAt } = saved;
  const { id: game, name } = readDefinition(saved.game);
  const { Cover } = partsOf(game);
  const [isDeleting, setDeleting] = useState(false);
  const state = ownOutcome(saved)?.state ?? (isOver ? undefined : 'ongoing');
  const isAssisted = outcomes.some(({ isUnaided }) => isUnaided === false);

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
          <b>{name}</b>{' '}
          <span className="badge" data-state={state}>
            {state ? OUTCOMES[state] : 'Finished'}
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
