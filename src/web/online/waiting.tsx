import { useState } from 'react';
import { listWords } from '../../core/text.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { BOT_LEVELS, USUAL_BOT } from '../../session/players.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { Invitation } from './invitation.tsx';
import { NameField } from './name-field.tsx';
import type { OnlineGame } from './online-game.ts';
import { recallName } from './seats.ts';

/** What a player sees until every seat is taken. */
export function WaitingPanel({ online }: { online: OnlineGame }) {
  return (
    <div className="panel stack">
      <h2>Send this to a friend</h2>
      <Invitation link={online.link} />
    </div>
  );
}

export function BotSheet({ online, onClose }: { online: OnlineGame; onClose(): void }) {
  const levels = BOT_LEVELS.filter((level) => online.bots.includes(level));
  const bots = levels.length > 0 ? levels : online.bots;
  const [bot, setBot] = useState(bots.includes(USUAL_BOT) ? USUAL_BOT : (bots[0] ?? ''));
  function seat() {
    onClose();
    online.attempt(online.client.seatBot(bot));
  }
  return (
    <Sheet title="Put a bot in the empty seat" onClose={onClose}>
      <Choice label="Bot" value={bot} choices={bots} onChange={setBot} />
      <Button kind="primary" onClick={seat}>
        Seat the bot
      </Button>
    </Sheet>
  );
}

/** Sitting takes a press, so that whatever previews a link in a chat does not take the seat. */
export function JoinPanel({ online, room }: { online: OnlineGame; room: Snapshot }) {
  const [name, setName] = useState(recallName);
  const hosts = room.seats.flatMap((seat) => seat.name ?? []);
  return (
    <form
      className="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        online.sit(name);
      }}
    >
      <h2>
        {room.kind === 'race' ? 'Race' : 'Play'} <bdi>{listWords(hosts, 'and')}</bdi> at {room.game.name}
      </h2>
      <NameField value={name} onChange={setName} />
      <Button type="submit" kind="primary">
        Take the seat
      </Button>
      <small className="soft">If somebody else takes it, you can stay and watch.</small>
    </form>
  );
}
