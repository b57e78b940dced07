import { useSyncExternalStore } from 'react';
import { dayOf } from './days.ts';

const CHECK_MS = 1000;

/** One timer set for midnight would be late after the device had slept, or had changed its time zone. */
function watchClock(check: () => void): () => void {
  const timer = setInterval(check, CHECK_MS);
  return () => clearInterval(timer);
}

export const useToday = (): string => useSyncExternalStore(watchClock, () => dayOf(new Date()));
