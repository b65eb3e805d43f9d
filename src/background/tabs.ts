import browser, { type Runtime } from 'webextension-polyfill';
import type { FieldNotification } from '../protocol/field-messages.ts';
import { getSiteKey } from '../protocol/preferences.ts';
import type { Change } from '../service/index.ts';

/** Not awaited, since a frozen tab replies only when it resumes. A tab with no content script rejects. */
export function notifyTab(tabId: number | undefined, notification: FieldNotification): void {
  if (tabId !== undefined) browser.tabs.sendMessage(tabId, notification).catch(() => undefined);
}

/** Notifies the tabs that `change` can affect. A tab with no site key may be a blank one that follows its opener. */
export async function broadcastChange({ site }: Change): Promise<void> {
  for (const { id, url } of await browser.tabs.query({ discarded: false })) {
    if (!site || (getSiteKey(url) ?? site) === site) notifyTab(id, { type: 'changed' });
  }
}

/** Chromium runs content scripts only in pages that load while the extension is enabled and has access. */
export async function injectContentScripts(): Promise<void> {
  const [{ js: files, matches }] = browser.runtime.getManifest().content_scripts ?? [];
  const tabs = await browser.tabs.query({ url: matches, discarded: false });
  // Injection is rejected on protected pages, such as the browser's extension store.
  await Promise.allSettled(
    tabs.map(({ id = -1 }) => browser.scripting.executeScript({ target: { tabId: id, allFrames: true }, files })),
  );
}

/** Injects the editor's panels into the frame of `sender`. */
export async function injectPanels({ tab, frameId = 0 }: Runtime.MessageSender): Promise<object> {
  const target = { tabId: tab?.id ?? -1, frameIds: [frameId] };
  await browser.scripting.executeScript({ target, files: ['/src/content/panels.js'], injectImmediately: true });
  return {};
}

/** An unpacked extension is installed again at each launch, so its first-run page does not take the focus. */
export async function openFirstRunPage(): Promise<void> {
  const { installType } = await browser.management.getSelf();
  await browser.tabs.create({ url: '/welcome.html', active: installType !== 'development' });
}
