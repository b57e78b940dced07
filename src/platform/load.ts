// Name a file with a literal path in `new URL(path, import.meta.url)`: that is how builds find it.
import { browser } from './browser.ts';
import { node } from './node.ts';

export const side = typeof globalThis.process?.getBuiltinModule === 'function' ? node : browser;

/** Runs `load` on first use and keeps the result. A failure is not kept, so the next use tries again. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** A fresh instance of a kernel. `Exports` describes what its entry file exports. */
export async function loadKernel<Exports>(url: URL, imports: WebAssembly.Imports = {}): Promise<Exports> {
  const { instance } = await WebAssembly.instantiate(await side.readBytes(url), imports);
  return instance.exports as Exports;
}

/** The contents of a `.bin` data file, which is stored in the zlib format. */
export async function loadData(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  return side.inflate(await side.readBytes(url));
}

/** How many threads a search can use here. In a browser it is one. */
export const { countThreads } = side;
