import type { VNode } from 'preact';
import browser, { type Commands } from 'webextension-polyfill';
import type { MessageKey } from '../../locales/catalogue.ts';
import { getMessage } from '../../locales/translate.ts';

/** The browser's own descriptions are in its language, which may not be the chosen one. */
const DESCRIPTION_KEYS: Record<string, MessageKey> = {
  'next-issue': 'commandNext',
  'previous-issue': 'commandPrevious',
  'fix-all': 'commandFixAll',
  'make-standard': 'commandMakeStandard',
};

// Firefox for Android has no `commands`.
const commands = (await (browser.commands as Commands.Static | undefined)?.getAll()) ?? [];
const shortcuts = Object.entries(DESCRIPTION_KEYS).flatMap(([name, descriptionKey]) => {
  const keys = commands.find((command) => command.name === name)?.shortcut;
  return keys ? { descriptionKey, keys: keys.replace('Period', '.').replace('Comma', ',') } : [];
});

export function Shortcuts(): VNode | null {
  if (shortcuts.length === 0) return null;
  return (
    <section>
      <h2>{getMessage('welcomeShortcuts')}</h2>
      {shortcuts.map(({ descriptionKey, keys }) => (
        <p key={descriptionKey} class="shortcut">
          {getMessage(descriptionKey)} <kbd>{keys}</kbd>
        </p>
      ))}
    </section>
  );
}
