import { Observable } from './hooks.ts';

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  kind: 'news' | 'problem';
}

const NEWS_MS = 4000;
const KEPT_ANNOUNCEMENTS = 4;

export const notices = new Observable<Notice[]>([]);
export const announcements = new Observable<{ id: number; text: string }[]>([]);

export function dismiss(notice: Notice): void {
  notices.set(notices.get().filter((other) => other !== notice));
}

/** Shows a sentence above whatever page is open. */
export function notify(text: string, kind: Notice['kind'] = 'news'): void {
  const notice = { text, kind };
  notices.set([...notices.get().filter((other) => other.text !== text), notice]);
  if (kind === 'news') setTimeout(dismiss, NEWS_MS, notice);
}

/** Tells a screen reader. A few are kept, so that a quick reply does not cut off the move before it. */
export function announce(text: string): void {
  const earlier = announcements.get();
  announcements.set([...earlier, { id: (earlier.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT_ANNOUNCEMENTS));
}
