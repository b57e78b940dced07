import { Observable } from './hooks.ts';

/** `outdated` is ready too, and has a newer version waiting. */
export const offlineState = new Observable<'absent' | 'ready' | 'outdated'>('absent');

/**
 * Starts the service worker. A new version is never hurried: it waits until every tab is closed, so no game
 * is reloaded, and no open page loses the files that it has yet to ask for.
 */
export async function installForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const report = () => offlineState.set(registration.waiting ? 'outdated' : 'ready');
  const follow = () => registration.installing?.addEventListener('statechange', report);
  await navigator.serviceWorker.ready;
  registration.addEventListener('updatefound', follow);
  follow();
  report();
}
