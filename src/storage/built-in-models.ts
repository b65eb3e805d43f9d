// Caches the packaged models in IndexedDB, from which a restarted worker reads them fastest. Checking does not depend
// on the cache: if it fails, the packaged file is used.
import type { BuiltInModelStore } from '../service/index.ts';
import type { DatabaseConnection } from './database.ts';

export interface BuiltInModelCache extends BuiltInModelStore {
  loadBuiltInModel(code: string): Promise<Blob>;
  reloadBuiltInModel(code: string): Promise<Blob>;
  /** Caches the models of this release and deletes all others. */
  updateCache(): Promise<void>;
}

/** `digests` holds the digest of each packaged model by language code. */
export function createBuiltInModelCache(
  connection: DatabaseConnection,
  digests: Record<string, string>,
  fetchModel: (code: string) => Promise<Blob>,
): BuiltInModelCache {
  const builtInCodes = Object.keys(digests);

  async function reloadBuiltInModel(code: string): Promise<Blob> {
    const file = await fetchModel(code);
    await connection
      .get()
      .then((database) => database.put('models', { digest: digests[code], file }, code))
      .catch(() => undefined);
    return file;
  }

  async function loadBuiltInModel(code: string): Promise<Blob> {
    const cached = await connection
      .get()
      .then((database) => database.get('models', code))
      .catch(() => undefined);
    return cached?.digest === digests[code] && cached.file instanceof Blob ? cached.file : reloadBuiltInModel(code);
  }

  async function updateCache(): Promise<void> {
    const database = await connection.get();
    for (const code of await database.getAllKeys('models')) {
      if (!builtInCodes.includes(code)) await database.delete('models', code);
    }
    for (const code of builtInCodes) await loadBuiltInModel(code);
  }

  return { builtInCodes, loadBuiltInModel, reloadBuiltInModel, updateCache };
}
