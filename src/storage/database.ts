import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { UserFacingError } from '../locales/user-facing-error.ts';
import { AsyncLazy } from '../service/async-lazy.ts';
import type { PackStore, StoredPack, UserDataStore, UserRecords } from '../service/index.ts';

/** An incompatible change to `Schema` needs a new version, a migration and a fixture in the tests. */
export const DATABASE_VERSION = 1;

interface Schema extends DBSchema {
  records: { key: keyof UserRecords; value: UserRecords[keyof UserRecords] };
  /** Cached built-in models by language code; `digest` identifies the release. */
  models: { key: string; value: { digest: string; file: Blob } };
  packs: { key: string; value: StoredPack };
}

type Database = IDBPDatabase<Schema>;
export type DatabaseConnection = AsyncLazy<Database>;

const DURABLE = { durability: 'strict' } as const;

function createObjectStores(database: Database): void {
  database.createObjectStore('records');
  database.createObjectStore('models');
  database.createObjectStore('packs', { keyPath: 'code' });
}

/** Returns a connection that opens on first use, and reopens after the browser closes it. */
export function createDatabaseConnection(): DatabaseConnection {
  const connection: DatabaseConnection = new AsyncLazy(async () => {
    const database = await openDB<Schema>('tuzet', DATABASE_VERSION, {
      upgrade: createObjectStores,
      blocking(): void {
        database.close();
        connection.invalidate();
      },
      terminated: () => connection.invalidate(),
    }).catch((error: Error) => {
      throw error.name === 'VersionError' ? new UserFacingError('errorNewerData') : error;
    });
    return database;
  });
  return connection;
}

export function createDatabaseStores(connection: DatabaseConnection): UserDataStore & PackStore {
  return {
    read: async (key) => (await (await connection.get()).get('records', key)) as never,
    async update(key, transform) {
      const { store, done } = (await connection.get()).transaction('records', 'readwrite', DURABLE);
      await Promise.all([store.get(key).then((stored) => store.put(transform(stored as never), key)), done]);
    },
    listPacks: async () => (await connection.get()).getAll('packs'),
    async putPack(pack) {
      const { store, done } = (await connection.get()).transaction('packs', 'readwrite', DURABLE);
      await Promise.all([store.put(pack), done]);
    },
    deletePack: async (code) => (await connection.get()).delete('packs', code),
  };
}
