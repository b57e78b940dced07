import { useObserved } from '../app/hooks.ts';
import { prefer, preferences } from '../app/preferences.ts';
import { Choice, Switch } from './fields.tsx';

/** The settings that hold for every game. */
export function PreferenceFields() {
  const { sound, theme } = useObserved(preferences);
  return (
    <>
      <Switch label="Sound" value={sound} onChange={(value) => prefer('sound', value)} />
      <Choice
        label="Theme"
        value={theme}
        choices={['auto', 'light', 'dark']}
        onChange={(value) => prefer('theme', value)}
      />
    </>
  );
}
