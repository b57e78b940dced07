import { useEffect, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { messageOf } from '../../core/errors.ts';

/** A value that lives outside React, and that components can follow. */
export class Observable<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get = (): Value => this.#value;

  set(value: Value): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

export function useObserved<Value>(observable: Observable<Value>): Value {
  return useSyncExternalStore(observable.subscribe, observable.get);
}

/** Neither is set until the first answer comes. */
interface Loaded<Value> {
  value?: Value;
  problem?: string;
}

/** Runs `load`, and again whenever it changes, so pass a stable function. The last answer stays meanwhile. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    const leaving = new AbortController();
    const settle = (answer: Loaded<Value>) => leaving.signal.aborted || setLoaded(answer);
    load(leaving.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ problem: messageOf(error) }),
    );
    return () => leaving.abort();
  }, [load]);
  return loaded;
}

const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.closest('input, textarea, select, dialog') !== null;

/** Hears keys anywhere on the page but in a field or a dialog. `onKey` says whether it used the key. */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => boolean, isListening = true): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (onKey(event.ctrlKey || event.metaKey ? `Control+${key}` : key, event)) event.preventDefault();
  });
  // Listening begins before the page is painted, or a quick first key would be lost.
  useLayoutEffect(() => {
    if (!isListening) return;
    const listener = (event: KeyboardEvent) => hear(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [isListening]);
}
