// Under Firefox's "Never remember history" an extension cannot open IndexedDB, but `storage.local` persists and
// holds `Blob`s.
import type { Storage } from 'webextension-polyfill';
import type { PackStore, StoredPack, UserDataStore } from '../service/index.ts';

type PacksByCode = [code: string, pack: StoredPack][];

export function createStorageAreaStores(area: Storage.StorageArea): UserDataStore & PackStore {
  let lastWrite: Promise<unknown> = Promise.resolve();

  async function read<T>(key: string): Promise<T | undefined> {
    return (await area.get(key))[key] as T | undefined;
  }

  /** A storage area has no transactions, so updates are queued. */
  function update<T>(key: string, transform: (stored: T | undefined) => T): Promise<void> {
    const write = lastWrite.then(async () => area.set({ [key]: transform(await read(key)) }));
    lastWrite = write.catch(() => undefined);
    return write;
  }

  return {
    isFallback: true,
    read,
    update,
    listPacks: async () => ((await read<PacksByCode>('packs')) ?? []).map(([, pack]) => pack),
    putPack: (pack) => update<PacksByCode>('packs', (packs) => [...new Map(packs).set(pack.code, pack)]),
    deletePack: (code) => update<PacksByCode>('packs', (packs = []) => packs.filter(([key]) => key !== code)),
  };
}
