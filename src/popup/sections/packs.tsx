import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { getMessage } from '../../locales/translate.ts';
import type { PackInfo } from '../../protocol/popup-messages.ts';
import { isDictionaryFileName } from '../../train/hunspell/dictionary-files.ts';
import { type ActionResult, useActions } from '../actions.tsx';
import { ImportButton } from '../controls/import-button.tsx';
import { RemovableList } from '../controls/removable-list.tsx';
import { Section } from '../controls/section.tsx';
import { startDictionaryImport, waitForDictionaryImport } from '../dictionary-import.ts';
import { sendRequest } from '../send-request.ts';
import { useQuery } from '../state.ts';

const DICTIONARY_SITES = {
  LibreOffice: 'https://extensions.libreoffice.org/?q=dictionary',
  Firefox: 'https://addons.mozilla.org/firefox/language-tools/',
};

async function importPack(file: File): Promise<ActionResult> {
  const [changeId, fileUrl] = [crypto.randomUUID(), URL.createObjectURL(file)];
  const { name } = await sendRequest('importPack', { file, fileUrl, changeId }).finally(() =>
    URL.revokeObjectURL(fileUrl),
  );
  return { message: getMessage('added', name), undo: () => sendRequest('undoPackChange', { changeId }) };
}

async function removePack({ code, name }: PackInfo): Promise<ActionResult> {
  const changeId = crypto.randomUUID();
  await sendRequest('removePack', { code, changeId });
  return { message: getMessage('removed', name), undo: () => sendRequest('undoPackChange', { changeId }) };
}

function formatPackState({ bytes, errorCode, replacesBuiltIn }: PackInfo): string {
  if (errorCode === 'unreadable') return getMessage('packUnreadable');
  if (errorCode) return getMessage(errorCode === 'newer' ? 'packNewer' : 'packCorrupt');
  if (replacesBuiltIn) return getMessage('packReplacesBuiltIn');
  return getMessage('packSize', Math.ceil((10 * bytes) / 2 ** 20) / 10);
}

export function PacksSection(): VNode {
  const { packs = [] } = useQuery(() => sendRequest('listPacks', {})) ?? {};
  // The service keeps a backup for the latest change only.
  const [runAction, statusArea] = useActions(1);
  const [progress, setProgress] = useState<number>();
  const followImport = (): Promise<ActionResult> =>
    waitForDictionaryImport(setProgress).finally(() => setProgress(undefined));

  function addLanguage(...files: File[]): Promise<void> {
    if (!files.some(({ name }) => isDictionaryFileName(name))) return runAction(() => importPack(files[0]));
    return runAction(() => startDictionaryImport(files).then(followImport));
  }

  async function showEarlierImport(): Promise<void> {
    if (!(await sendRequest('getDictionaryImport', {})).state) return;
    document.getElementById('packs')?.setAttribute('open', '');
    await runAction(followImport);
  }

  // `listPacks` reports a service that does not respond.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs once, when the popup opens.
  useEffect(() => void showEarlierImport().catch(() => undefined), []);

  const items = packs.map((pack) => ({
    text: `${pack.name} (${pack.code})`,
    note: formatPackState(pack),
    onRemove: () => runAction(() => removePack(pack)),
  }));
  return (
    <Section name="packs" count={items.length}>
      <p>
        {getMessage('packsHint')}
        {Object.entries(DICTIONARY_SITES).map(([name, url], index) => (
          <>
            {index > 0 ? ', ' : ' '}
            <a href={url} target="_blank" rel="noreferrer">
              {name}
            </a>
          </>
        ))}
        .
      </p>
      <RemovableList items={items} />
      <div class="buttons">
        <ImportButton section="packs" label={getMessage('addLanguage')} allowsMultiple onFile={addLanguage} />
      </div>
      {progress !== undefined && (
        <label class="row">
          {getMessage('addingLanguage')}
          <progress value={progress} />
        </label>
      )}
      {statusArea}
    </Section>
  );
}
