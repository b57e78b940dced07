// Addresses live in the hash, so that any static host can serve every page.
import type { GameRecord } from '../../core/record.ts';
import { Observable } from './hooks.ts';

/** `#/play/freecell?deal=617` has the page `play`, the path `['freecell']` and a query. */
export interface Route {
  page: string;
  path: string[];
  query: URLSearchParams;
  /** Counts navigations, so that following a link always opens its page afresh. */
  visit: number;
}

export type PageProps = Pick<Route, 'path' | 'query'>;

function readRoute(visit: number): Route {
  const [place = '', ...query] = location.hash.slice(1).split('?');
  const [page = '', ...path] = place.split('/').filter(Boolean);
  return { page, path, query: new URLSearchParams(query.join('?')), visit };
}

export const route = new Observable(readRoute(0));

/** The address of the page on show. The browser's own runs a moment ahead of it while a link is followed. */
let shownHash = location.hash;

function arrive(): void {
  shownHash = location.hash;
  route.set(readRoute(route.get().visit + 1));
}

addEventListener('hashchange', arrive);

/** `hrefOf('play/freecell', { deal: 617 })`. Values that are undefined are left out. */
export function hrefOf(place: string, values: object = {}): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  const query = String(new URLSearchParams(given)).replaceAll('%2C', ',');
  return query ? `#/${place}?${query}` : `#/${place}`;
}

/** What a page may leave in `history.state` for the play page or the review. */
export interface Arrival {
  /** The game that this tab was showing. */
  saved?: string;
  /** A game to review, or a position to play on from as a new game. */
  record?: GameRecord;
}

/** `state` reaches the page as `history.state`: it outlives a reload, but is no part of the address. */
export function navigate(href: string, state?: object): void {
  history.pushState(state, '', href);
  arrive();
}

/** Brings the address up to date with the page, which stays as it is. */
export function replaceAddress(href: string, state?: object): void {
  if (location.hash !== shownHash) return;
  history.replaceState(state, '', href);
  shownHash = location.hash;
}
