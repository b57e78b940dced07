import { type SyntheticEvent, useCallback, useEffect, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import type { OptionValues } from '../../core/options.ts';
import { listBots } from '../../runner/load.ts';
import { HUMAN, playersFor } from '../../session/players.ts';
import { useLoaded } from '../app/hooks.ts';
import { BotChoice } from '../ui/bot-choice.tsx';
import { Button } from '../ui/button.tsx';
import { Choice, MoreOptions, Switch } from '../ui/fields.tsx';
import { OptionFields } from '../ui/option-fields.tsx';
import { PreferenceFields } from '../ui/preference-fields.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { HabitFields } from './habit-fields.tsx';
import type { LocalGame } from './local-game.ts';
import { startLocalGame } from './open-game.ts';
import { useAid } from './use-advice.ts';

interface Props {
  local: LocalGame;
  onReplace(next: LocalGame): void;
  onClose(): void;
}

export function SettingsSheet({ local, onReplace, onClose }: Props) {
  const { game, look, optionGroups } = local.builtIn;
  const [isAided, setAided] = useAid(local.builtIn);
  return (
    <Sheet title="Settings" onClose={onClose}>
      <NewGameForm local={local} onReplace={onReplace} />
      <hr />
      <h3>While you play</h3>
      {look.aid && <Switch label={look.aid.label} value={isAided} onChange={setAided} />}
      {!local.session.match.isOver && (
        <OptionFields
          fields={game.options?.fields ?? {}}
          names={optionGroups.live ?? []}
          values={local.session.match.options as OptionValues}
          onChange={(options) => local.session.amend(options)}
        />
      )}
      <HabitFields fields={local.builtIn.habits} />
      <PreferenceFields />
    </Sheet>
  );
}

const shapeOf = (seats: string[]) => seats.map((seat) => seat === HUMAN).join();

function NewGameForm({ local, onReplace }: { local: LocalGame; onReplace(next: LocalGame): void }) {
  const { builtIn, setup } = local;
  const { id, game, modes, seatNames, optionGroups } = builtIn;
  const [players, setPlayers] = useState(setup.players);
  const [options, setOptions] = useState(setup.options as OptionValues);
  const [problem, setProblem] = useState<string>();
  const [dealing, setDealing] = useState<AbortController>();
  const { value: bots = [] } = useLoaded(useCallback(() => listBots(id), [id]));
  useEffect(() => () => dealing?.abort(), [dealing]);

  const fields = game.options?.fields ?? {};
  const botSeats = players.flatMap((name, seat) => (name === HUMAN ? [] : [seat]));

  function chooseMode(label: string) {
    const mode = modes.find((candidate) => candidate.label === label);
    const bot = players.find((name) => name !== HUMAN);
    if (mode) setPlayers(playersFor(mode, bot));
  }

  function start(event: SyntheticEvent) {
    event.preventDefault();
    const attempt = new AbortController();
    setDealing(attempt);
    setProblem(undefined);
    startLocalGame(builtIn, { options: { ...options, ...local.liveOptions }, players }, attempt.signal).then(
      onReplace,
      (error) => {
        if (attempt.signal.aborted) return;
        setDealing(undefined);
        setProblem(messageOf(error));
      },
    );
  }

  return (
    <form className="stack" aria-label="New game" onSubmit={start}>
      <Choice
        label="New game"
        isWordy
        value={modes.find(({ seats }) => shapeOf(seats) === shapeOf(players))?.label ?? ''}
        choices={modes.map(({ label }) => label)}
        onChange={chooseMode}
      />
      {botSeats.map((seat) => (
        <BotChoice
          key={seat}
          label={botSeats.length > 1 ? `Bot for ${seatNames[seat] ?? `player ${seat + 1}`}` : 'Bot'}
          value={players[seat] ?? ''}
          bots={bots}
          notes={builtIn.look.botNotes}
          onChange={(name) => setPlayers(players.with(seat, name))}
        />
      ))}
      <OptionFields
        fields={fields}
        own={builtIn.look.ownFields}
        names={optionGroups.main}
        values={options}
        onChange={setOptions}
      />
      {optionGroups.more && (
        <MoreOptions>
          <OptionFields
            fields={fields}
            own={builtIn.look.ownFields}
            names={optionGroups.more}
            values={options}
            onChange={setOptions}
          />
        </MoreOptions>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <Button type="submit" kind="primary" disabled={dealing !== undefined}>
        {dealing ? 'Dealing…' : 'Start a new game'}
      </Button>
    </form>
  );
}
