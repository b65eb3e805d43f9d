import { expect, onTestFinished, test, vi } from 'vitest';
import { browser, findIssues, listeners, restartWorker, sendFromPopup, state } from './harness.ts';

test('the menu item follows the interface language', async () => {
  await expect.poll(() => state.menuTitles).toEqual({ 'look-up': 'Check this word with Tuzet' });
  await sendFromPopup('updatePreferences', { preferences: { interfaceLanguage: 'et' } });
  expect(state.menuTitles).toEqual({ 'look-up': 'Kontrolli seda sõna Tuzetiga' });
});

test('a change of another setting leaves the menu item alone', async () => {
  await expect.poll(() => state.menuTitles).toHaveProperty('look-up');
  const update = vi.spyOn(browser.contextMenus, 'update');
  await sendFromPopup('updatePreferences', { preferences: { sensitivity: 'thorough' } });
  expect(update).not.toHaveBeenCalled();
});

test('a service worker creates the menu item when the browser starts, and not when it wakes', async () => {
  await expect.poll(() => state.menuTitles).toHaveProperty('look-up');
  onTestFinished(() => void Reflect.deleteProperty(globalThis, 'registration'));
  Object.assign(globalThis, { registration: {} });
  state.menuTitles = {};
  await restartWorker();
  await findIssues();
  expect(state.menuTitles).toEqual({});
  await listeners.startup();
  expect(state.menuTitles).toHaveProperty('look-up');
});

test('the menu item sends look-up to the clicked frame only', () => {
  const sendMessage = vi.spyOn(browser.tabs, 'sendMessage');
  listeners.menuClicked({ frameId: 7 }, { id: 1 });
  expect(sendMessage.mock.calls).toEqual([[1, { type: 'command', command: 'look-up' }, { frameId: 7 }]]);
});

test('the worker starts and checks without the commands and contextMenus APIs', async () => {
  const { commands, contextMenus } = browser;
  onTestFinished(() => void Object.assign(browser, { commands, contextMenus }));
  Object.assign(browser, { commands: undefined, contextMenus: undefined });
  await restartWorker();
  await sendFromPopup('updatePreferences', { preferences: { sensitivity: 'thorough' } });
  expect(await findIssues()).toEqual(['recieve']);
});
