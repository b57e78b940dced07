import type { OptionValues } from '../../core/options.ts';
import { Switch } from '../ui/fields.tsx';
import { OptionFields } from '../ui/option-fields.tsx';
import { PreferenceFields } from '../ui/preference-fields.tsx';
import { Sheet } from '../ui/sheet.tsx';
import type { LocalGame } from './local-game.ts';
import { NewGameForm } from './new-game-form.tsx';
import { useAid } from './use-aid.ts';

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
      <PreferenceFields />
    </Sheet>
  );
}
