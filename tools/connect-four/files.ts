import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deflateSync, inflateSync } from 'node:zlib';

/** Node reads and writes at most 2 GB at once. */
const CHUNK_BYTES = 2 ** 28;

export const dataPath = (name: string): string =>
  fileURLToPath(new URL(`../../src/games/connect-four/solver/data/${name}`, import.meta.url));

export function readData(path: string): Uint8Array | undefined {
  return existsSync(path) ? inflateSync(readFileSync(path)) : undefined;
}

/** Through a second file, so that an interruption leaves the old one whole. */
export function writeData(path: string, bytes: Uint8Array | Int8Array): void {
  writeFileSync(`${path}.part`, deflateSync(bytes, { level: 9 }));
  renameSync(`${path}.part`, path);
}

function transfer(path: string, mode: 'r' | 'w', table: Uint8Array): void {
  const file = openSync(path, mode);
  for (let done = 0; done < table.length; ) {
    const chunk = table.subarray(done, done + CHUNK_BYTES);
    done += mode === 'r' ? readSync(file, chunk) : writeSync(file, chunk);
  }
  closeSync(file);
}

/** Entries find their places by the table's size, so a file of another size is of no use. */
export function restoreTable(path: string, table: Uint8Array): void {
  if (existsSync(path) && statSync(path).size === table.length) transfer(path, 'r', table);
}

export function saveTable(path: string, table: Uint8Array): void {
  transfer(path, 'w', table);
}
