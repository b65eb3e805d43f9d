// The Web Worker of `tuzet/web`: the service, over the IndexedDB of the application's origin.
import { errorMessages } from '../locales/errors.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import { webMessages } from '../locales/web.ts';
import type { FieldRequest, Reply } from '../protocol/field-messages.ts';
import type { FieldOverrides } from '../protocol/preferences.ts';
import { createService, type Service } from '../service/index.ts';
import { createDatabaseConnection, createDatabaseStores } from '../storage/database.ts';
import { createDownloader, DownloadError } from './downloader.ts';
import { createEnglishFirstCheck } from './english-first.ts';
import { formatMessage } from './messages.ts';
import { createRemoteModelStore } from './remote-models.ts';
import type { Asset, ModelManifest, PageMessage, WorkerMessage } from './worker-messages.ts';

const overridesByField = new Map<number, FieldOverrides>();
let service: Service;

function sendMessage(message: WorkerMessage): void {
  postMessage(message);
}

function startService(manifest: ModelManifest): Service {
  const connection = createDatabaseConnection();
  const stores = createDatabaseStores(connection);
  const download = createDownloader();
  let downloadCount = 0;
  const downloadAsset = (asset: Asset): Promise<Blob> => {
    if (++downloadCount === 1) sendMessage({ type: 'download', isActive: true });
    return download(asset).finally(() => --downloadCount === 0 && sendMessage({ type: 'download', isActive: false }));
  };
  return createService({
    modelStore: {
      ...stores,
      ...createRemoteModelStore(connection, manifest, downloadAsset),
      listPacks: async () => [],
    },
    // Where the browser blocks storage, checking still works and only a write fails.
    userDataStore: { ...stores, read: (key) => stores.read(key).catch(() => undefined) },
    checkText: createEnglishFirstCheck(Object.keys(manifest.models)),
    getBrowserLanguages: () => navigator.languages,
    onChange: () => sendMessage({ type: 'changed' }),
  });
}

/** Returns the message for the user, and reports the cause to the developer. */
function handleError(error: Error): string {
  if (error instanceof UserFacingError) {
    return formatMessage(errorMessages[error.key as keyof typeof errorMessages], ...error.values);
  }
  const downloadError = [error, error.cause].find((candidate) => candidate instanceof DownloadError);
  sendMessage({ type: 'error', message: downloadError?.message ?? `Tuzet failed: ${error.message}` });
  return formatMessage(downloadError ? webMessages.webDownloadFailed : errorMessages.errorUnexpected, error.message);
}

async function handleRequest(request: FieldRequest, overrides?: FieldOverrides): Promise<Reply<object>> {
  const sender = { site: null, isPrivate: false, isPractice: false, hasAccess: true, overrides };
  try {
    return { ok: true, value: await service.fieldHandlers[request.type](request as never, sender) };
  } catch (error) {
    return { ok: false, error: handleError(error as Error) };
  }
}

addEventListener('message', async ({ data }: MessageEvent<PageMessage>) => {
  if (data.type === 'start') {
    service = startService(data.manifest);
  } else if (data.type === 'request') {
    const reply = await handleRequest(data.request, overridesByField.get(data.fieldId));
    sendMessage({ type: 'reply', requestId: data.requestId, reply });
  } else if (data.overrides) {
    overridesByField.set(data.fieldId, data.overrides);
  } else {
    overridesByField.delete(data.fieldId);
  }
});
