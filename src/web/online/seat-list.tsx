import './seat-list.css';
import { useEffect, useState } from 'react';
import { capitalise } from '../../core/text.ts';
import { formatTimeLeft } from '../../protocol/clock.ts';
import { describeProgress, describeTally, timeLeftOf } from '../../protocol/describe.ts';
import type { Seat, Snapshot } from '../../protocol/messages.ts';
import { times } from '../ui/drawing.ts';

const CLOCK_REDRAW_MS = 200;
const SHORT_OF_TIME_MS = 10_000;

interface Props {
  room: Snapshot;
  heardAt: number;
  seatNames?: string[];
}

export function SeatList({ room, heardAt, seatNames }: Props) {
  return (
    <ul className="seats" aria-label="Players">
      {times(room.seats.length).map((index) => {
        const seat = room.seats[index] as Seat;
        const isAway = seat.name !== null && !seat.isConnected;
        const role = room.kind === 'turns' ? seatNames?.[index]?.replace(/^the /, '') : undefined;
        const details = [isAway && 'away', role, describeProgress(room, seat), describeTally(room, seat)];
        return (
          <li key={index} className="seat" aria-current={room.kind === 'turns' && seat.isToMove}>
            <i
              role="img"
              aria-label={seat.isConnected ? 'Connected' : 'Not connected'}
              data-on={seat.isConnected}
            />
            <span className="seat-name">
              <bdi>{seat.name ?? 'Empty seat'}</bdi>
              {index === room.you && <span className="soft"> (you)</span>}
            </span>
            <Clock seat={seat} heardAt={heardAt} />
            <small className="soft">{capitalise(details.filter(Boolean).join(' · '))}</small>
          </li>
        );
      })}
    </ul>
  );
}

function Clock({ seat, heardAt }: { seat: Seat; heardAt: number }) {
  const [now, setNow] = useState(heardAt);
  const isRunning = seat.clock?.isRunning;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setNow(performance.now()), CLOCK_REDRAW_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  const leftMs = timeLeftOf(seat, Math.max(0, now - heardAt));
  if (leftMs === undefined) return null;
  return (
    <span className="seat-clock" role="timer" data-short={leftMs < SHORT_OF_TIME_MS}>
      {formatTimeLeft(leftMs)}
    </span>
  );
}
