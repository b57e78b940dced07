import type { OptionValues } from '../../core/options.ts';
import { Switch } from '../ui/fields.tsx';
import { OptionFields } from '../ui/option-fields.tsx';
import { RoomSettings } from '../ui/preference-fields.tsx';
import { Sheet } from '../ui/sheet.tsx';
import type { Table } from './local-game.ts';
import { NewGameForm } from './new-game-form.tsx';
import { useAid } from './use-aid.ts';

interface Props {
  table: Table;
  onTable(next: Table): void;
  onClose(): void;
}

export function SettingsSheet({ table, onTable, onClose }: Props) {
  const { game, look, optionGroups } = table.builtIn;
  const [isAided, setAided] = useAid(table.builtIn);
  return (
    <Sheet title="Settings" onClose={onClose}>
      <NewGameForm table={table} onTable={onTable} />
      <hr />
      <h3>While you play</h3>
      {look.aid && <Switch label={look.aid.label} value={isAided} onChange={setAided} />}
      {!table.session.match.isOver && (
        <OptionFields
          fields={game.options?.fields ?? {}}
          names={optionGroups.live ?? []}
          values={table.session.match.options as OptionValues}
          onChange={(options) => table.session.amend(options)}
        />
      )}
      <RoomSettings />
    </Sheet>
  );
}
