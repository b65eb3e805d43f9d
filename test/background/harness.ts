// The background entry point over an in-memory IndexedDB, with the real models and a mock of the extension API.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, vi } from 'vitest';
import { packagedModelPaths } from '../../src/library/model-paths.ts';
import { buildLocaleFile } from '../../src/locales/catalogue.ts';

const ORIGIN = 'chrome-extension://tuzet';
export const PAGE_URL = 'https://forum.example/thread';
const messages = buildLocaleFile('en');

function createState() {
  return {
    tabs: [{ id: 1, url: PAGE_URL }] as { id: number; url?: string }[],
    origins: ['http://*/*', 'https://*/*'],
    storageArea: {},
    badgeText: '',
    menuTitles: {} as Record<string, string>,
    notifiedTabIds: [] as number[],
    fetchedUrls: [] as string[],
  };
}

/** The state of the mocked browser, reset before each test. */
export const state = createState();
/** The listener that the background registered for each event. */
export const listeners: Record<string, (...args: unknown[]) => Promise<never>> = {};

const createEvent = (name: string) => ({ addListener: (listener) => Object.assign(listeners, { [name]: listener }) });

export const browser = {
  action: { setBadgeText: async ({ text }) => Object.assign(state, { badgeText: text }), setTitle: async () => {} },
  commands: { onCommand: createEvent('command') },
  contextMenus: {
    create: ({ id, title }) => Object.assign(state.menuTitles, { [id]: title }),
    update: () => Promise.reject(new Error('no such item')),
    onClicked: createEvent('menuClicked'),
  },
  extension: { inIncognitoContext: false },
  i18n: {
    getMessage: (key: string, values: string[] = []) =>
      messages[key].message.replace(/\$(\d)/g, (_, position) => values[position - 1]),
  },
  permissions: {
    contains: async ({ origins }) => origins.every((origin) => state.origins.includes(origin)),
    getAll: async () => ({ origins: state.origins }),
    onAdded: createEvent('permissionAdded'),
    onRemoved: createEvent('permissionRemoved'),
  },
  runtime: {
    getURL: (path: string) => ORIGIN + path,
    onConnect: createEvent('connect'),
    onInstalled: createEvent('installed'),
    onMessage: createEvent('message'),
    onStartup: createEvent('startup'),
  },
  storage: {
    local: {
      get: async () => structuredClone(state.storageArea),
      set: async (items) => void Object.assign(state.storageArea, items),
    },
  },
  tabs: {
    get: async (tabId: number) => state.tabs.find(({ id }) => id === tabId),
    query: async () => state.tabs,
    sendMessage: async (tabId: number) => state.notifiedTabIds.push(tabId),
  },
};
vi.doMock('webextension-polyfill', () => ({ default: browser }));

/** Loads the background again with empty memory. `digest` identifies the release of the packaged models. */
export async function restartWorker({ digest = 'first', inIncognitoContext = false } = {}) {
  vi.resetModules();
  const codes = Object.keys(packagedModelPaths());
  vi.stubGlobal('PACKAGED_MODELS', Object.fromEntries(codes.map((code) => [code, digest])));
  browser.extension.inIncognitoContext = inIncognitoContext;
  await import('../../src/background/worker.ts');
  state.fetchedUrls.length = 0;
}

async function sendMessage(message: object, sender: object) {
  const { ok, value, error } = await listeners.message(message, sender);
  if (!ok) throw new Error(error);
  return value;
}

export function sendFromPopup(type: string, request = {}) {
  return sendMessage({ type, ...request }, { url: `${ORIGIN}/popup.html` });
}

export function sendFromPage(type: string, request = {}, sender = {}) {
  return sendMessage({ type, ...request }, { url: PAGE_URL, frameId: 0, tab: { id: 1, url: PAGE_URL }, ...sender });
}

/** Returns the text of each issue in `text`. */
export async function findIssues(text = 'I will recieve the letter.'): Promise<string[]> {
  const { segments } = await sendFromPage('check', { segments: [text], field: text, nearby: '', pageLanguage: '' });
  return segments[0].issues.map(({ start, end }) => text.slice(start, end));
}

beforeEach(async () => {
  vi.restoreAllMocks();
  Object.assign(state, createState());
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('fetch', async (url: string) => {
    state.fetchedUrls.push(url);
    return { blob: async () => new Blob([readFileSync(`.${url}`)]) };
  });
  await restartWorker();
});
