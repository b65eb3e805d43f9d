// Hands a Hunspell dictionary to the service, and follows the job, which outlives the popup.
import { getMessage } from '../locales/translate.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import type { ActionResult } from './actions.tsx';
import { sendRequest } from './send-request.ts';

const POLL_INTERVAL_MS = 300;

export async function startDictionaryImport(files: File[]): Promise<void> {
  const file = new Blob(files);
  const fileUrl = URL.createObjectURL(file);
  const entries = files.map(({ name, size }) => ({ name, size }));
  await sendRequest('startDictionaryImport', { file, fileUrl, entries, changeId: crypto.randomUUID() }).finally(() =>
    URL.revokeObjectURL(fileUrl),
  );
}

export async function waitForDictionaryImport(onProgress: (fraction: number) => void): Promise<ActionResult> {
  for (;;) {
    const { state } = await sendRequest('getDictionaryImport', {});
    if (!state) return {};
    const { changeId, progress, outcome } = state;
    if (outcome) {
      await sendRequest('clearDictionaryImport', { changeId });
      if ('errorKey' in outcome) throw new UserFacingError(outcome.errorKey, ...outcome.values);
      return { message: getMessage('added', outcome.name), undo: () => sendRequest('undoPackChange', { changeId }) };
    }
    onProgress(progress);
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
}
