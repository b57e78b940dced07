import { withDatabase } from './database.ts';

/**
 * A named set of JSON values that export and import cover. An import keeps the newer value of each key, so
 * give each fact a key of its own. A value may have come from a file: `isValid` hides any that is unusable.
 */
export class EntryStore<Value> {
  readonly #name: string;
  readonly #isValid: (value: unknown) => boolean;

  constructor(name: string, isValid: (value: unknown) => boolean = () => true) {
    this.#name = name;
    this.#isValid = isValid;
  }

  async get(key: string): Promise<Value | undefined> {
    const entry = await withDatabase((database) => database.get('entries', [this.#name, key]));
    return entry && this.#isValid(entry.value) ? (entry.value as Value) : undefined;
  }

  /** In the order of their keys. */
  async list(): Promise<Map<string, Value>> {
    const entries = await withDatabase((database) =>
      database.getAllFromIndex('entries', 'shelf', this.#name),
    );
    const valid = entries?.filter(({ value }) => this.#isValid(value));
    return new Map(valid?.map(({ key, value }) => [key, value as Value]));
  }

  async put(key: string, value: Value): Promise<void> {
    await withDatabase((database) =>
      database.put('entries', { shelf: this.#name, key, value, updatedAt: Date.now() }),
    );
  }

  /**
   * Reads and writes in one transaction, so that no other tab comes between. If `change` gives back what it was given,
   * nothing is written. Returns what is now stored, or undefined if storage failed.
   */
  update(key: string, change: (stored: Value | undefined) => Value): Promise<Value | undefined> {
    return withDatabase(async (database) => {
      const { store, done } = database.transaction('entries', 'readwrite');
      const write = async () => {
        const entry = await store.get([this.#name, key]);
        const stored = entry && this.#isValid(entry.value) ? (entry.value as Value) : undefined;
        const value = change(stored);
        if (value !== stored) await store.put({ shelf: this.#name, key, value, updatedAt: Date.now() });
        return value;
      };
      return (await Promise.all([write(), done]))[0];
    });
  }

  async remove(key: string): Promise<void> {
    await withDatabase((database) => database.delete('entries', [this.#name, key]));
  }
}
