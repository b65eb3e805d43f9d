// The item of the browser's context menu that asks about the selected word.
import browser, { type Menus } from 'webextension-polyfill';
import { getMessage } from '../locales/translate.ts';
import type { FieldNotification } from '../protocol/field-messages.ts';
import type { Service } from '../service/index.ts';
import { loadInterfaceLanguage } from './interface-language.ts';

const ITEM_ID = 'look-up';

/** Firefox for Android has no context menu API. */
const menus = browser.contextMenus as Menus.Static | undefined;

/** The title that this worker last gave the item. */
let currentTitle: string | undefined;

/** Creates the item in the interface language, in place of any earlier one. */
export async function createContextMenu(service: Service): Promise<void> {
  if (!menus) return;
  await loadInterfaceLanguage(service);
  const title = getMessage('menuLookUp');
  if (title === currentTitle) return;
  currentTitle = title;
  await menus.update(ITEM_ID, { title }).catch(() => {
    // Reading `lastError` marks it as handled: a concurrent call may have created the item.
    menus.create({ id: ITEM_ID, title, contexts: ['selection', 'editable'] }, () => browser.runtime.lastError);
  });
}

export function listenToContextMenu(): void {
  menus?.onClicked.addListener(({ frameId = 0 }, tab) => {
    const notification: FieldNotification = { type: 'command', command: 'look-up' };
    // A frame with no content script rejects.
    if (tab?.id !== undefined) browser.tabs.sendMessage(tab.id, notification, { frameId }).catch(() => undefined);
  });
}
