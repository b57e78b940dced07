import { useMemo } from 'react';
import { formatRecord } from '../../core/record.ts';
import { listWords } from '../../core/text.ts';
import { describeStatus, isYourMove, ownRecord, ownSeat } from '../../protocol/describe.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { download } from '../app/files.ts';
import { useObserved } from '../app/hooks.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { Button } from '../ui/button.tsx';
import type { OnlineGame } from './online-game.ts';

interface Props {
  online: OnlineGame;
  room: Snapshot;
  trouble: string | undefined;
}

function describeTurn({ builtIn }: OnlineGame, room: Snapshot): string {
  const status = describeStatus(room);
  if (room.phase === 'playing' && room.board === null) return `${status} The boards are shown when it ends.`;
  if (!isYourMove(room)) return status;
  const moves = room.someMoves?.length ? `Moves include ${room.someMoves.join(', ')}.` : '';
  return `${room.kind === 'race' ? status : 'Your move.'} ${builtIn?.look.prompt(room.board) ?? moves}`;
}

/** Whose turn it is, or else what has gone wrong. */
export function RoomStatus({ online, room, trouble }: Props) {
  const refusal = useObserved(online.refusal);
  const problem = trouble ?? refusal;
  const board = isYourMove(room) ? room.board : null;
  const offer = useMemo(
    () => (board === null ? undefined : online.builtIn?.look.offer?.(board)),
    [online, board],
  );
  return (
    <div className="status">
      <div className="status-words">
        <p role="status" className="problem">
          {problem}
        </p>
        {problem === undefined && <p className="soft">{describeTurn(online, room)}</p>}
      </div>
      {offer && (
        <Button kind="primary" onClick={() => online.play(offer.moves)}>
          {offer.label}
        </Button>
      )}
    </div>
  );
}

export function RoomEnding({ online, room, trouble }: Props) {
  const refusal = useObserved(online.refusal);
  const problem = trouble ?? refusal;
  const seat = ownSeat(room);
  const record = ownRecord(room);
  const keen = room.seats.flatMap((other) => (other !== seat && other.wantsRematch && other.name) || []);
  const rematchLabel = seat?.wantsRematch ? 'Rematch offered' : keen.length > 0 ? 'Accept' : 'Rematch';
  return (
    <section className="ending" aria-label="Result">
      <div>
        <h2>{describeStatus(room)}</h2>
        <p role="status" className={problem ? 'problem' : 'soft'}>
          {problem ?? (keen.length > 0 && `${listWords(keen, 'and')} would like a rematch.`)}
        </p>
      </div>
      <div className="cluster">
        {seat && (
          <Button
            kind="primary"
            disabled={seat.wantsRematch}
            onClick={() => online.attempt(online.client.rematch())}
          >
            {rematchLabel}
          </Button>
        )}
        {record && online.builtIn && record.moves.length > 0 && (
          <Button icon="chart" onClick={() => navigate(hrefOf('review'), { record })}>
            Review
          </Button>
        )}
        {record && !online.builtIn && (
          <Button icon="download" onClick={() => download(`${record.game}.json`, formatRecord(record))}>
            Export
          </Button>
        )}
      </div>
    </section>
  );
}
