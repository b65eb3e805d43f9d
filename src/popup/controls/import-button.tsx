import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { getMessage } from '../../locales/translate.ts';
import { usePopupState } from '../state.ts';
import type { SectionName } from './section.tsx';

/** Firefox closes the toolbar popup when a file chooser opens (bug 1292701). */
const FILE_CHOOSER_CLOSES_POPUP = location.protocol === 'moz-extension:';

interface ImportButtonProps {
  section: SectionName;
  /** Replaces the default text of the button. */
  label?: string;
  allowsMultiple?: boolean;
  onFile(file: File, ...otherFiles: File[]): void;
}

export function ImportButton({ section, label, allowsMultiple, onFile }: ImportButtonProps): VNode {
  const needsTab = !usePopupState().isInTab && FILE_CHOOSER_CLOSES_POPUP;
  const isImportTab = location.search === '?import' && location.hash === `#${section}`;
  const input = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  // A new tab has no user activation, so it cannot open the chooser itself.
  useEffect(() => {
    if (isImportTab) button.current?.focus();
  }, [isImportTab]);

  async function handleClick(): Promise<void> {
    if (!needsTab) return input.current?.click();
    await browser.tabs.create({ url: `/popup.html?import#${section}` });
    window.close();
  }

  function handleChange(chooser: HTMLInputElement): void {
    const [file, ...otherFiles] = chooser.files ?? [];
    if (file) onFile(file, ...otherFiles);
    // Without this, choosing the same file again fires no event.
    chooser.value = '';
  }

  return (
    <>
      <button ref={button} type="button" class={isImportTab ? 'import primary' : 'import'} onClick={handleClick}>
        {isImportTab ? getMessage('importChooseFile') : (label ?? getMessage(needsTab ? 'importInTab' : 'importFile'))}
      </button>
      <input
        ref={input}
        type="file"
        multiple={allowsMultiple}
        hidden
        onChange={(event) => handleChange(event.currentTarget)}
      />
    </>
  );
}
