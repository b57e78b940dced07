// Node only. Everything is fetched at run time, so that neither a page's bundle nor start-up pays for it.
import type { Jiti } from 'jiti';
import { InputError } from '../core/errors.ts';

const MAX_MODULE_BYTES = 16_000_000;

let loader: Jiti | undefined;
const modules = new Map<string, Promise<unknown>>();

/** It reads TypeScript, and takes `parlour` to mean this copy, which need not be installed near the module. */
function createLoader(): Jiti {
  const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  const path = process.getBuiltinModule('node:path');
  const manifest = require.resolve('parlour/package.json');
  const entries = Object.entries<string>(require(manifest).exports);
  const alias = Object.fromEntries(
    entries.map(([name, file]) => [path.posix.join('parlour', name), path.resolve(manifest, '..', file)]),
  );
  const { createJiti }: typeof import('jiti') = require('jiti');
  // Its cache of compiled code would lie in a temporary folder that other users can write to.
  return createJiti(import.meta.url, { alias, fsCache: false, interopDefault: false });
}

async function load(file: string): Promise<unknown> {
  const fs = process.getBuiltinModule('node:fs');
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(stats ? 'It is not a file.' : 'There is no such file.');
  if (!/\.[cm]?[jt]s$/i.test(file)) throw new InputError('A module is a .js, .mjs or .ts file.');
  if (stats.size > MAX_MODULE_BYTES) throw new InputError('It is over the limit of 16 MB.');
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-browser.js');
  if (getBOMEncoding(fs.readFileSync(file))?.startsWith('utf-16'))
    throw new InputError('Save it as UTF-8, not UTF-16.');
  loader ??= createLoader();
  const module = await loader.import<{ default?: unknown }>(file);
  return module.default ?? module;
}

/** The default export of a user's module, which is loaded once. */
export function importUserModule(path: string): Promise<unknown> {
  const file = process.getBuiltinModule('node:path').resolve(path);
  const module = modules.get(file) ?? load(file);
  modules.set(file, module);
  module.catch(() => modules.delete(file));
  return module;
}
