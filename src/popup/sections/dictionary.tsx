import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WordListOptions } from '../../dictionary/index.ts';
import { getMessage } from '../../locales/translate.ts';
import { type RunAction, useActions } from '../actions.tsx';
import { ConfirmRemovalButton } from '../controls/confirm-button.tsx';
import { ImportButton } from '../controls/import-button.tsx';
import { RemovableList } from '../controls/removable-list.tsx';
import { Section } from '../controls/section.tsx';
import { addWords, exportWords, removeMatchingWords, removeWords } from '../dictionary-actions.ts';
import { type PendingImport, prepareImport } from '../pending-import.ts';
import { sendRequest } from '../send-request.ts';
import { useQuery } from '../state.ts';
import { ImportPreview } from './import-preview.tsx';

const INITIAL_ROW_COUNT = 4;
const ROW_COUNT_STEP = 100;

/** Only the button adds the text: Enter in a search box means search. */
function SearchBox(props: { query: string; onQueryChange(query: string): void; runAction: RunAction }): VNode {
  const { query, onQueryChange, runAction } = props;
  const addQuery = (): Promise<void> =>
    runAction(async () => {
      const result = await addWords([query.trim()]);
      onQueryChange('');
      return result;
    });
  return (
    <div class="row">
      <input
        id="word"
        type="search"
        autocomplete="off"
        spellcheck={false}
        aria-label={getMessage('wordField')}
        placeholder={getMessage('wordField')}
        value={query}
        onInput={(event) => onQueryChange(event.currentTarget.value)}
      />
      <button type="button" id="add-word" disabled={!query.trim()} onClick={addQuery}>
        {getMessage('wordAdd')}
      </button>
    </div>
  );
}

export function DictionarySection(): VNode {
  const [query, setQuery] = useState('');
  const [maxCount, setMaxCount] = useState(INITIAL_ROW_COUNT);
  const [pendingImport, setPendingImport] = useState<PendingImport>();
  const [runAction, statusArea] = useActions();
  // The result carries its own query, so that a removal applies to the matches on screen.
  const result = useQuery(
    async () => ({ ...(await sendRequest('searchWords', { query, maxCount })), query: query.trim() }),
    [query, maxCount],
  );
  const { words = [], matchCount = 0, totalCount = 0, query: shownQuery = '' } = result ?? {};

  const previewImport = (file: File, options?: WordListOptions): Promise<void> =>
    runAction(async () => {
      setPendingImport(await prepareImport(file, options));
      return {};
    });

  function confirmImport({ newWords }: PendingImport): void {
    setPendingImport(undefined);
    void runAction(() => addWords(newWords));
  }

  return (
    <Section name="dictionary" count={totalCount}>
      {pendingImport ? (
        <ImportPreview
          pendingImport={pendingImport}
          onOptionsChange={(options) => previewImport(pendingImport.file, options)}
          onConfirm={() => confirmImport(pendingImport)}
          onCancel={() => setPendingImport(undefined)}
        />
      ) : (
        <>
          <SearchBox query={query} onQueryChange={setQuery} runAction={runAction} />
          <div class="buttons">
            <ImportButton section="dictionary" onFile={(file) => previewImport(file)} />
            <button type="button" id="export" disabled={totalCount === 0} onClick={() => runAction(exportWords)}>
              {getMessage('wordsExport')}
            </button>
            {matchCount > 0 && (
              <ConfirmRemovalButton
                key={shownQuery}
                label={shownQuery ? getMessage('removeMatches', matchCount) : getMessage('removeAll')}
                count={matchCount}
                onConfirm={() => runAction(() => removeMatchingWords(shownQuery))}
              />
            )}
          </div>
          <RemovableList
            items={words.map((word) => ({ text: word, onRemove: () => runAction(() => removeWords([word])) }))}
          />
          {result && matchCount === 0 && <p>{getMessage(totalCount ? 'wordsNoMatch' : 'wordsNone')}</p>}
          {matchCount > words.length && (
            <button type="button" id="show-more" onClick={() => setMaxCount(maxCount + ROW_COUNT_STEP)}>
              {getMessage('wordsMore', matchCount - words.length)}
            </button>
          )}
        </>
      )}
      {statusArea}
    </Section>
  );
}
