import { expect, test } from 'vitest';
import { listeners, PAGE_URL, sendFromPage, sendFromPopup, state } from './harness.ts';

const BANK_URL = 'https://bank.example/login';
const disableBank = () => sendFromPopup('updateSiteSettings', { site: 'bank.example', settings: { enabled: false } });
const isEnabled = async (sender = {}) => (await sendFromPage('status', {}, sender)).enabled;

test.each([
  ['a frame follows its top-level document', { url: PAGE_URL, frameId: 7 }, BANK_URL, false],
  ['a frame of a disabled site follows its top-level document', { url: BANK_URL, frameId: 7 }, PAGE_URL, true],
  ['a blank tab follows its opener', { url: 'about:blank', origin: 'https://bank.example' }, 'about:blank', false],
  ['a top-level document ignores a stale tab URL', { url: BANK_URL }, PAGE_URL, false],
  ['a prerendered disabled site', { url: BANK_URL, frameId: 7, documentLifecycle: 'prerender' }, PAGE_URL, false],
  ['a prerendered enabled site', { url: PAGE_URL, frameId: 7, documentLifecycle: 'prerender' }, BANK_URL, true],
])('site switch: %s', async (_name, sender, tabUrl, expected) => {
  await disableBank();
  expect(await isEnabled({ ...sender, tab: { id: 1, url: tabUrl } })).toBe(expected);
});

test.each(['listWords', 'searchWords', 'getPopupData', 'updatePreferences', 'removeWords', 'importPack', 'toString'])(
  'a content script cannot send %s',
  (type) => expect(sendFromPage(type, { query: '' })).rejects.toThrow('not available to this sender'),
);

test("a site's change is sent only to the tabs that it can affect", async () => {
  state.tabs.push({ id: 2, url: BANK_URL }, { id: 3, url: 'about:blank' });
  await disableBank();
  await disableBank();
  expect(state.notifiedTabIds).toEqual([2, 3]);
});

test('withdrawing site access marks the toolbar button and disables running content scripts', async () => {
  expect(await isEnabled()).toBe(true);
  Object.assign(state, { origins: [], tabs: [{ id: 1 }] });
  await listeners.permissionRemoved();
  expect(state).toMatchObject({ badgeText: '!', notifiedTabIds: [1] });
  expect(await isEnabled()).toBe(false);
  Object.assign(state, { origins: ['https://forum.example/*'], tabs: [{ id: 1, url: PAGE_URL }] });
  await listeners.permissionAdded();
  expect(state.badgeText).toBe('');
  expect(await isEnabled()).toBe(true);
});
