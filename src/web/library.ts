// The `tuzet` entry in a browser bundle. The lemmatiser and the detectors read files, and need Node.js.
import { Checker, type ModelFile, readModelInfo } from '../engine/index.ts';
import { createDatabaseConnection } from '../storage/database.ts';
import { getModelManifest } from './assets.js';
import { createDownloader, DownloadError } from './downloader.ts';
import { createRemoteModelStore } from './remote-models.ts';

export { parseWordList, WordListError, wordSet } from '../dictionary/index.ts';
export * from '../engine/index.ts';
export { normalise } from '../normalise/index.ts';

/** Returns a checker for the packaged languages and the language packs at the URLs `packs`. */
export async function createChecker(packs: readonly string[] = []): Promise<Checker> {
  const store = createRemoteModelStore(createDatabaseConnection(), getModelManifest(), createDownloader());
  const files: Record<string, () => Promise<ModelFile>> = {};
  for (const code of store.builtInCodes) files[code] = () => store.loadBuiltInModel(code);
  for (const url of packs) {
    const response = await fetch(url);
    if (!response.ok) throw new DownloadError(url, `HTTP status ${response.status}`);
    const file = await response.blob();
    files[(await readModelInfo(file)).code] = async () => file;
  }
  return new Checker(files);
}
