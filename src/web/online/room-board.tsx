import type { ReactNode } from 'react';
import { describeProgress, isYourMove } from '../../protocol/describe.ts';
import type { Seat, Snapshot } from '../../protocol/messages.ts';
import { GameBoard } from '../boards/game-board.tsx';
import type { BoardProps } from '../boards/look.ts';
import { TextBoard } from '../boards/text-board.tsx';
import { Confetti } from '../play/status-panel.tsx';
import { times } from '../ui/drawing.ts';
import type { OnlineGame } from './online-game.ts';
import { JoinPanel, WaitingPanel } from './waiting.tsx';

interface Props {
  online: OnlineGame;
  room: Snapshot;
}

const Felt = ({ children }: { children: ReactNode }) => <div className="felt room-felt">{children}</div>;

/** A built-in game's own picture, or else the text that the server drew. */
function Picture({ online, room, text, ...props }: Props & Omit<BoardProps, 'options'> & { text?: string }) {
  const look = online.builtIn?.look;
  return (
    <GameBoard
      look={look ?? { Board: TextBoard }}
      {...props}
      board={look ? props.board : text}
      options={room.options}
    />
  );
}

/** What lies on the table: the invitation, the board, or for a spectator of a race, the figures. */
export function RoomBoard({ online, room }: Props) {
  const { phase, you, board, text, result } = room;
  if (phase === 'waiting') {
    return (
      <Felt>
        {you === null ? <JoinPanel online={online} room={room} /> : <WaitingPanel online={online} />}
      </Felt>
    );
  }
  if (board === null) return <RaceTrack online={online} room={room} />;
  return (
    <>
      <Picture
        key={room.round}
        online={online}
        room={room}
        board={board}
        text={text}
        interactive={isYourMove(room)}
        onGesture={you === null ? undefined : (gesture) => online.play(gesture)}
        onRefusal={(reason) => online.refuse(reason)}
      />
      {you !== null && result?.states[you] === 'won' && <Confetti />}
    </>
  );
}

function RaceTrack({ online, room }: Props) {
  const { seats, finals } = room;
  return (
    <Felt>
      <ul className="race-track" data-finished={finals !== undefined}>
        {times(seats.length).map((index) => {
          const [seat, final] = [seats[index] as Seat, finals?.[index]];
          return (
            <li key={index}>
              <h2>{seat.name}</h2>
              {final ? (
                <div inert>
                  <Picture online={online} room={room} board={final.board} text={final.text} />
                </div>
              ) : (
                <p>{describeProgress(room, seat)}</p>
              )}
            </li>
          );
        })}
      </ul>
    </Felt>
  );
}
