import { decodeText } from '../dictionary/index.ts';
import { getMessage } from '../locales/translate.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import type { ActionResult } from './actions.tsx';
import { downloadText } from './download.ts';
import { sendRequest } from './send-request.ts';

/** Undo sends two backups in one message, which the browser limits to 64 MiB. */
const MAX_BACKUP_MEGABYTES = 25;

export async function saveBackup(): Promise<ActionResult> {
  downloadText('tuzet-backup.json', 'application/json', (await sendRequest('createBackup', {})).json);
  return {};
}

async function readBackup(file: File): Promise<string> {
  if (file.size > MAX_BACKUP_MEGABYTES * 2 ** 20) throw new UserFacingError('errorListSize', MAX_BACKUP_MEGABYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return decodeText(bytes);
  } catch {
    throw new UserFacingError('errorListEncoding');
  }
}

export async function restoreBackup(file: File): Promise<ActionResult> {
  const json = await readBackup(file);
  const { json: previousJson } = await sendRequest('createBackup', {});
  const { wordCount, replacementCount } = await sendRequest('restoreBackup', { json });
  return {
    message: getMessage('backupRestored', wordCount, replacementCount),
    undo: () => sendRequest('undoRestore', { json, previousJson }),
  };
}
