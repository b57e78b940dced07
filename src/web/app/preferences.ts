import { EntryStore } from '../store/entry-store.ts';
import { Observable } from './hooks.ts';

const DEFAULTS = {
  /** `auto`, `light` or `dark`. */
  theme: 'auto',
  sound: true,
  /** How fast bots play when they are watched. */
  speed: 'steady',
  /** The ids of the games whose live analysis is on, with spaces between. */
  aids: '',
  /** How this person reads the games, as a query string. */
  habits: '',
};

export type Preferences = typeof DEFAULTS;

const store = new EntryStore<unknown>('preferences');

export const preferences = new Observable(DEFAULTS);

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  preferences.set({ ...preferences.get(), [name]: value });
  store.put(name, value);
}

/** Runs at the start, and again after an import. */
export async function loadPreferences(): Promise<void> {
  const stored = [...(await store.list())];
  const usable = stored.filter(([name, value]) => typeof value === typeof Reflect.get(DEFAULTS, name));
  preferences.set({ ...preferences.get(), ...Object.fromEntries(usable) });
}

loadPreferences();
