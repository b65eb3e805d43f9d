// What a phone's browser lacks or adds, reproduced on the desktop.
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DIST } from '../../../scripts/paths.ts';
import { BROWSERS, type BrowserName, Session } from '../harness.ts';
import { Popup } from './popup.ts';

const MIN_TARGET_HEIGHT = 44;

/** A browser defines these APIs only for a manifest that asks for them. */
async function launchWithoutCommandsAndMenus(name: BrowserName): Promise<Session> {
  const directory = await mkdtemp(join(tmpdir(), 'tuzet-phone-'));
  await cp(join(DIST, name), directory, { recursive: true });
  const { commands: _, ...manifest } = JSON.parse(await readFile(join(directory, 'manifest.json'), 'utf8'));
  const permissions = manifest.permissions.filter((permission: string) => !/menus/i.test(permission));
  await writeFile(join(directory, 'manifest.json'), JSON.stringify({ ...manifest, permissions }));
  const session = await Session.launch(name, { directory });
  onTestFinished(() => session.close().then(() => rm(directory, { recursive: true })));
  return session;
}

test.each(BROWSERS)('%s: without commands and menus, the worker and the first-run page work', async (name) => {
  const session = await launchWithoutCommandsAndMenus(name);
  const firstRunPage = new Popup(session.extensionPage);
  const apiTypes = await firstRunPage.page.evaluate('[typeof chrome.commands, typeof chrome.contextMenus].join()');
  expect(apiTypes).toBe('undefined,undefined');
  await firstRunPage.expectText('h1', 'Tuzet is ready');
  expect(await firstRunPage.queryTexts('kbd')()).toEqual([]);
  const request = { type: 'check', segments: ['We recieve it.'], field: '', nearby: '', pageLanguage: 'en' };
  expect((await session.sendRequest(request)).segments[0].issues[0].suggestions[0]).toBe('receive');
});

// Firefox's automation cannot emulate a touch screen.
test.runIf(BROWSERS.includes('chrome'))('the popup works by touch, and fits a screen of 320 px', async () => {
  const session = await launchWithoutCommandsAndMenus('chrome');
  const popup = new Popup(await session.openPopup());
  const { page } = popup;
  await page.setViewport({ width: 320, height: 640, isMobile: true, hasTouch: true });
  for (const selector of ['#autocorrect', '[value=careful]', '#replacements summary', '[name=shortcut]']) {
    await popup.waitForElement(selector);
    await page.tap(selector);
  }
  await page.keyboard.type('omw');
  await page.tap('[name=text]');
  await page.keyboard.type('on my way');
  await page.tap('#replacements [type=submit]');
  await popup.expectText('#replacements li', 'omw → on my way');
  const { preferences } = await session.sendRequest({ type: 'getPopupData', site: null });
  expect(preferences).toMatchObject({ autocorrect: true, sensitivity: 'careful' });

  // The toolbar popup's layout, with every section open.
  await page.evaluate(() => {
    document.querySelector('.popup').classList.remove('tab');
    for (const section of document.querySelectorAll('details')) Object.assign(section, { name: '', open: true });
  });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  const targets = await page.$$eval('button, select, summary, label:has(input)', (all) =>
    all.map((target) => ({ html: target.outerHTML, height: target.getBoundingClientRect().height })),
  );
  expect(targets.filter(({ height }) => height < MIN_TARGET_HEIGHT)).toEqual([]);
});
