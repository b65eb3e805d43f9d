import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { WordList, WordListOptions } from '../../dictionary/index.ts';
import { getMessage } from '../../locales/translate.ts';
import { Select } from '../controls/select.tsx';
import type { PendingImport } from '../pending-import.ts';

const MAX_PREVIEW_WORDS = 30;
const MAX_COLUMN_OPTIONS = 50;
const MAX_COLUMN_LABEL_LENGTH = 36;

interface ImportPreviewProps {
  pendingImport: PendingImport;
  onOptionsChange(options: WordListOptions): void;
  onConfirm(): void;
  onCancel(): void;
}

function ColumnSelect({ pendingImport, onOptionsChange }: ImportPreviewProps): VNode {
  const { columnSamples, list, options } = pendingImport;
  const columnOptions = columnSamples.slice(0, MAX_COLUMN_OPTIONS).map((sample, index) => ({
    code: String(index),
    name: `${index + 1}: ${sample.join(', ').slice(0, MAX_COLUMN_LABEL_LENGTH)}`,
  }));
  const placeholder = list ? [] : [{ code: '', name: '—' }];
  return (
    <Select
      id="import-column"
      label={getMessage('importColumn')}
      value={String(list?.table?.column ?? '')}
      options={[...placeholder, ...columnOptions, { code: 'all', name: getMessage('importAllColumns') }]}
      onSelect={(code) => onOptionsChange({ ...options, column: code === 'all' ? code : Number(code) })}
    />
  );
}

function WordSummary({ list, newWords }: { list: WordList; newWords: string[] }): VNode {
  const [firstSkipped] = list.skipped;
  const existingCount = list.words.length - newWords.length;
  return (
    <>
      {(existingCount > 0 || newWords.length === 0) && (
        <p>{getMessage('importCounts', newWords.length, existingCount)}</p>
      )}
      {newWords.length > 0 && (
        <p class="sample">
          {newWords.slice(0, MAX_PREVIEW_WORDS).join(', ')}
          {newWords.length > MAX_PREVIEW_WORDS && ', …'}
        </p>
      )}
      {firstSkipped && <p>{getMessage('importSkipped', list.skipped.length, firstSkipped.text, firstSkipped.line)}</p>}
    </>
  );
}

/** Shows what an import will add, and lets the user resolve what is ambiguous in the file. */
export function ImportPreview(props: ImportPreviewProps): VNode {
  const { file, options, columnSamples, list, newWords } = props.pendingImport;
  const firstAmbiguous = list?.ambiguous[0];
  const container = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    container.current?.focus({ preventScroll: true });
    container.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <fieldset id="import-preview" class="notice" ref={container} tabIndex={-1} aria-label={file.name}>
      <strong>{file.name}</strong>
      {!list && <p class="error">{getMessage('importAmbiguousColumns')}</p>}
      {columnSamples.length > 0 && <ColumnSelect {...props} />}
      {list && <WordSummary list={list} newWords={newWords} />}
      {firstAmbiguous && (
        <>
          <p>{getMessage('importAmbiguousSlash', firstAmbiguous.text, firstAmbiguous.line)}</p>
          <label class="checkbox">
            <input
              id="import-slashes"
              type="checkbox"
              checked={options.keepsSlashes ?? false}
              onChange={(event) => props.onOptionsChange({ ...options, keepsSlashes: event.currentTarget.checked })}
            />
            {getMessage('importKeepSlashes')}
          </label>
        </>
      )}
      <div class="buttons">
        <button type="button" class="primary" disabled={newWords.length === 0} onClick={props.onConfirm}>
          {getMessage('importConfirm', newWords.length)}
        </button>
        <button type="button" class="cancel" onClick={props.onCancel}>
          {getMessage('cancel')}
        </button>
      </div>
    </fieldset>
  );
}
