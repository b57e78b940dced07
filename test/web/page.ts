// The parts of the page that many tests look at, found as a person or a screen reader would find them.
import { readFileSync } from 'node:fs';
import { expect } from '../support/browser.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const result = (page) => page.getByRole('region', { name: 'Result' });
export const spoken = (page) => page.getByRole('log');
export const notices = (page) => page.getByRole('region', { name: 'Notices' });
export const answer = (page) => page.getByRole('region', { name: 'Answer' });
export const figure = (page, label) => page.locator(`dt:text-is("${label}") + dd`);

/** Waits until a play page takes moves. */
export const yourTurn = (page) => expect(button(page, 'Hint')).toBeEnabled();

export async function pressKeys(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The text of the file that pressing this button downloads. */
export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export async function exportRecord(page) {
  await button(page, 'More').click();
  const record = JSON.parse(await downloadFrom(page, 'Export'));
  await button(page, 'Close').click();
  return record;
}

export function importFile(page, text, encoding = 'utf8') {
  const file = { name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text, encoding) };
  return page.getByLabel('Import').setInputFiles(file);
}

/** All of one store, straight from the database. */
export function readStored(page, store) {
  return page.evaluate(async (name) => {
    const settle = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settle(indexedDB.open('parlour'));
    const values = await settle(database.transaction(name).objectStore(name).getAll());
    database.close();
    return values;
  }, store);
}

export const storedMoves = async (page) =>
  (await readStored(page, 'records')).map(({ moves }) => moves.join()).sort();
