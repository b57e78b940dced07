import { useObserved } from '../app/observable.ts';
import { prefer, preferences } from '../app/preferences.ts';
import type { BuiltIn } from '../games/index.ts';

/** Whether the player wants live analysis in this game, and the way to change it. */
export function useAid({ id }: BuiltIn): [isOn: boolean, setOn: (isOn: boolean) => void] {
  const ids = useObserved(preferences).aids.split(' ');
  const others = ids.filter((other) => other !== id && other !== '');
  return [ids.includes(id), (isOn) => prefer('aids', (isOn ? [...others, id] : others).join(' '))];
}
