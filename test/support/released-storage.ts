import { readFileSync } from 'node:fs';

/** All that the first release's page had in IndexedDB after some play. `records` is a list of `[id, record]`. */
export const RELEASED_STORAGE = JSON.parse(
  readFileSync(new URL('../fixtures/browser-storage-1.json', import.meta.url), 'utf8'),
);

/** The ids of its games. */
export const RELEASED_GAMES = {
  connectFourWonAgainstBot: '700425dc5c005b00',
  connectFourWonByResignation: '1a0e257e7f8564e3',
  mastermindWonAsMaker: '96991c318a2e8701',
  freecellInProgress: 'a1e5713bd4f0066d',
  freecellDailyUnplayed: 'f7af5b227c0ce779',
  freecellDailyWon: 'bf1a4e51d1e50e43',
  wonAndKeptGoing2048: '51fd39a59a939f78',
  raceWonOnScore: 'b99123d2ec3ee874',
  raceLostOnScore: 'e9ef3b9f76bbf5d6',
};

/** A time on the day when they were played, by UTC. */
export const RELEASED_DAY = new Date('2026-12-29T19:00:00Z');

/** As `visit`'s `prepare`, it gives the profile that database, at schema version 1, before the page opens. */
export async function loadReleasedStorage(context) {
  const page = await context.newPage();
  // An empty document has the page's origin, and none of its code that would upgrade the database.
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./');
  await page.evaluate(async (stored) => {
    const request = indexedDB.open('parlour', 1);
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore('games', { keyPath: 'id' });
      const records = request.result.createObjectStore('records');
      const entries = request.result.createObjectStore('entries', { keyPath: ['shelf', 'key'] });
      games.createIndex('game', 'game');
      entries.createIndex('shelf', 'shelf');
      for (const game of stored.games) games.add(game);
      for (const [id, record] of stored.records) records.add(record, id);
      for (const entry of stored.entries) entries.add(entry);
    };
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
    request.result.close();
  }, RELEASED_STORAGE);
  await page.close();
}
