import { AsyncLazy } from './async-lazy.ts';
import type { UserDataStore, UserRecords } from './stores.ts';

/** One record of a `UserDataStore`, with a derived view that keeps its identity until the record changes. */
export class CachedRecord<Key extends keyof UserRecords, View> {
  readonly #store: UserDataStore;
  readonly #key: Key;
  readonly #defaultValue: UserRecords[Key];
  readonly #view: AsyncLazy<View>;

  constructor(
    store: UserDataStore,
    key: Key,
    defaultValue: UserRecords[Key],
    createView: (stored: UserRecords[Key]) => View,
  ) {
    this.#store = store;
    this.#key = key;
    this.#defaultValue = defaultValue;
    this.#view = new AsyncLazy(async () => createView((await store.read(key)) ?? defaultValue));
  }

  getView(): Promise<View> {
    return this.#view.get();
  }

  /** Applies `transform` atomically, and returns whether the record changed. */
  async update(transform: (stored: UserRecords[Key]) => UserRecords[Key]): Promise<boolean> {
    let isChanged = false;
    await this.#store.update(this.#key, (stored = this.#defaultValue) => {
      const updated = transform(stored);
      isChanged = JSON.stringify(updated) !== JSON.stringify(stored);
      return updated;
    });
    if (isChanged) this.#view.invalidate();
    return isChanged;
  }
}
