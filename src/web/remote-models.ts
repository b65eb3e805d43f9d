import type { ModelFile } from '../engine/types.ts';
import { AsyncLazy } from '../service/async-lazy.ts';
import type { BuiltInModelStore } from '../service/index.ts';
import { createBuiltInModelCache } from '../storage/built-in-models.ts';
import type { DatabaseConnection } from '../storage/database.ts';
import type { Asset, ModelManifest } from './worker-messages.ts';

/** The cache key of `ModelManifest.headers`. It is not a language code. */
const HEADERS_KEY = '/headers';

/** Returns models that are downloaded only when their body is read. Needs no support for range requests. */
export function createRemoteModelStore(
  connection: DatabaseConnection,
  { headers, models }: ModelManifest,
  downloadAsset: (asset: Asset) => Promise<Blob>,
): BuiltInModelStore {
  const assets: Record<string, Asset> = { ...models, [HEADERS_KEY]: headers };
  const digests = Object.fromEntries(Object.entries(assets).map(([key, { digest }]) => [key, digest]));
  const cache = createBuiltInModelCache(connection, digests, (key) => downloadAsset(assets[key]));

  function openModel(code: string, loadAsset: (key: string) => Promise<Blob>): ModelFile {
    const { size, headerOffset, headerSize } = models[code];
    const allHeaders = new AsyncLazy(() => loadAsset(HEADERS_KEY));
    const readRange = async (start: number, end: number): Promise<ArrayBuffer> => {
      if (end > headerSize) return (await loadAsset(code)).slice(start, end).arrayBuffer();
      return (await allHeaders.get()).slice(headerOffset + start, headerOffset + end).arrayBuffer();
    };
    return { size, slice: (start, end) => ({ arrayBuffer: () => readRange(start, end) }) };
  }

  /** The service reloads a model after any failure. Offline, its cached header must still serve the other languages. */
  const reloadAsset = (key: string): Promise<Blob> =>
    cache.reloadBuiltInModel(key).catch(() => cache.loadBuiltInModel(key));

  return {
    builtInCodes: Object.keys(models),
    loadBuiltInModel: async (code) => openModel(code, cache.loadBuiltInModel),
    reloadBuiltInModel: async (code) => openModel(code, reloadAsset),
  };
}
