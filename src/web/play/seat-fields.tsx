import type { Mode } from '../../core/definition.ts';
import { capitalise } from '../../core/text.ts';
import { HUMAN, playersFor, USUAL_BOT } from '../../session/players.ts';
import type { PageGame } from '../games/load.ts';
import { BotChoice } from '../ui/bot-choice.tsx';
import { Choice, Switch } from '../ui/fields.tsx';

interface Props {
  pageGame: PageGame;
  modes: Mode[];
  bots: string[];
  players: string[];
  onChange(players: string[]): void;
}

const shapeOf = (seats: string[]) => seats.map((seat) => seat === HUMAN).join();
const botAmong = (players: string[]) => players.find((name) => name !== HUMAN) ?? USUAL_BOT;

/** The same players at a larger or smaller table. New seats go to bots, unless only people play. */
export function fitPlayers(players: string[], count: number): string[] {
  const newcomer = players.length > 1 && players.every((name) => name === HUMAN) ? HUMAN : botAmong(players);
  const fitted = Array.from({ length: count }, (_, seat) => players[seat] ?? newcomer);
  return players.includes(HUMAN) && !fitted.includes(HUMAN) ? fitted.with(-1, HUMAN) : fitted;
}

/** Who sits where. The modes cover a table for two, and at a larger one each seat can be set too. */
export function SeatFields({ pageGame: { seatNames, look }, modes, bots, players, onChange }: Props) {
  const hasSeveralBots = players.filter((name) => name !== HUMAN).length > 1;

  function chooseMode(label: string) {
    const mode = modes.find((candidate) => candidate.label === label);
    if (mode) onChange(playersFor(mode, botAmong(players)));
  }

  function showSeat(player: string, seat: number) {
    const name = seatNames[seat] ?? `player ${seat + 1}`;
    return [
      players.length > 2 && (
        <Switch
          key={`seat ${name}`}
          label={`${capitalise(name)} is a bot`}
          value={player !== HUMAN}
          onChange={(isBot) => onChange(players.with(seat, isBot ? botAmong(players) : HUMAN))}
        />
      ),
      player !== HUMAN && (
        <BotChoice
          key={`bot ${name}`}
          label={hasSeveralBots ? `Bot for ${name}` : 'Bot'}
          value={player}
          bots={bots}
          notes={look.botNotes}
          onChange={(bot) => onChange(players.with(seat, bot))}
        />
      ),
    ];
  }

  return (
    <>
      <Choice
        label="New game"
        isWordy
        value={modes.find(({ seats }) => shapeOf(seats) === shapeOf(players))?.label ?? ''}
        choices={modes.map(({ label }) => label)}
        onChange={chooseMode}
      />
      {players.flatMap(showSeat)}
    </>
  );
}
