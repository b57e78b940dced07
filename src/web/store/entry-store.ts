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

  async remove(key: string): Promise<void> {
    await withDatabase((database) => database.delete('entries', [this.#name, key]));
  }
}
