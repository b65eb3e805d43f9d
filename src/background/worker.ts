// The background entry point. The browser stops it at any time, so memory only caches what the stores hold.
import browser from 'webextension-polyfill';
import type { FieldCommand } from '../protocol/field-messages.ts';
import { createService } from '../service/index.ts';
import { createBuiltInModelCache } from '../storage/built-in-models.ts';
import { createDatabaseConnection, createDatabaseStores } from '../storage/database.ts';
import { createContextMenu, listenToContextMenu } from './context-menu.ts';
import { loadInterfaceLanguage } from './interface-language.ts';
import { createMessageListener } from './router.ts';
import { SiteAccess } from './site-access.ts';
import { createStorageAreaStores } from './storage-area.ts';
import { broadcastChange, injectContentScripts, notifyTab, openFirstRunPage } from './tabs.ts';

/** The digest of each packaged model by language code, defined by the build. */
declare const PACKAGED_MODELS: Record<string, string>;

/** Only in Chromium. Firefox has a background page. */
const IS_SERVICE_WORKER = 'registration' in globalThis;

const connection = createDatabaseConnection();
// The background is in a private context only under Firefox's "Never remember history".
const userStores = browser.extension.inIncognitoContext
  ? createStorageAreaStores(browser.storage.local)
  : createDatabaseStores(connection);
const builtInModels = createBuiltInModelCache(connection, PACKAGED_MODELS, async (code) =>
  (await fetch(`/models/${code}.tzm`)).blob(),
);
const siteAccess = new SiteAccess();
const service = createService({
  modelStore: { ...builtInModels, ...userStores },
  userDataStore: userStores,
  getBrowserLanguages: () => navigator.languages,
  async onChange(change): Promise<void> {
    await Promise.all([broadcastChange(change), createContextMenu(service)]);
  },
  // Any extension API call resets the timer.
  resetIdleTimer: () => browser.runtime.getPlatformInfo(),
});
void service.resumeDictionaryImport();

async function refreshSiteAccess(): Promise<void> {
  await loadInterfaceLanguage(service);
  await siteAccess.refreshState();
}

async function handlePermissionChange(): Promise<void> {
  await refreshSiteAccess();
  await broadcastChange({});
}

async function initialiseSession(): Promise<void> {
  await Promise.allSettled([
    builtInModels.updateCache(),
    service.deleteUndoData(),
    refreshSiteAccess(),
    createContextMenu(service),
  ]);
}

browser.runtime.onMessage.addListener(createMessageListener(service, siteAccess));
// A content script holds a port only to learn when this worker stops. With no listener it would close at once.
browser.runtime.onConnect.addListener(() => {});

// Firefox for Android has no `commands`.
browser.commands?.onCommand.addListener((command, tab) => {
  notifyTab(tab?.id, { type: 'command', command: command as FieldCommand });
});

listenToContextMenu();
// No event tells Firefox's background that the extension was enabled again.
if (!IS_SERVICE_WORKER) void createContextMenu(service);

browser.runtime.onStartup.addListener(initialiseSession);
browser.runtime.onInstalled.addListener(async ({ reason }) => {
  await initialiseSession();
  if (reason === 'install') await openFirstRunPage();
});

browser.permissions.onRemoved.addListener(handlePermissionChange);
browser.permissions.onAdded.addListener(async () => {
  await handlePermissionChange();
  if (IS_SERVICE_WORKER) await injectContentScripts();
});

// Chromium activates the service worker after an install, an update and re-enabling. Firefox injects by itself.
addEventListener('activate', () => Promise.all([injectContentScripts(), createContextMenu(service)]));
