// The extension's own pages, in Chromium.
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DIST } from '../../../scripts/paths.ts';
import { buildLocaleFile, LOCALES } from '../../../src/locales/catalogue.ts';
import { Session } from '../harness.ts';
import { BrowserFixture } from '../page/fixture.ts';
import { FIELD, Popup } from './popup.ts';

const fixture = new BrowserFixture();
beforeAll(async () => {
  await fixture.start('chrome');
  await fixture.session.sendRequest({ type: 'addWords', words: ['kohuke', 'Алматы'] });
  await fixture.session.sendRequest({ type: 'dismiss', typed: 'teh', suggestion: 'the' });
  await fixture.session.sendRequest({ type: 'updateSiteSettings', site: 'bank.example', settings: { enabled: false } });
  await fixture.session.sendRequest({
    type: 'updateReplacements',
    added: [{ shortcut: 'ty', text: 'thanks' }],
    removed: [],
  });
});
afterAll(() => fixture.stop());

async function findViolations(page: Page) {
  await page.evaluate(axe.source);
  return page.evaluate('axe.run().then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))');
}

test.each(['light', 'dark'])('axe finds nothing in the popup or the first-run page, in %s', async (value) => {
  const features = [{ name: 'prefers-color-scheme', value }];
  await fixture.openPage(FIELD);
  const popup = await Popup.open(fixture);
  await popup.page.emulateMediaFeatures(features);
  for (const section of ['languages', 'dictionary', 'replacements', 'dismissals', 'sites', 'packs', 'settings']) {
    await popup.click(`#${section} summary`);
    expect(await findViolations(popup.page)).toEqual([]);
  }
  const welcome = await fixture.session.open(`${fixture.session.origin}/welcome.html`);
  await welcome.emulateMediaFeatures(features);
  await welcome.waitForSelector('textarea');
  expect(await findViolations(welcome)).toEqual([]);
});

test('the first-run page corrects its example', async () => {
  const welcome = await fixture.session.open(`${fixture.session.origin}/welcome.html`);
  await welcome.waitForSelector('[data-tuzet]');
  await fixture.session.sendCommand('next-issue');
  await welcome.waitForFunction(() => document.activeElement.matches('[data-tuzet]'));
  await welcome.keyboard.press('Enter');
  await expect.poll(() => welcome.$eval('textarea', ({ value }) => value)).toContain('I received');
});

test('Export saves the dictionary as a plain list', async () => {
  const client = await fixture.session.browser.target().createCDPSession();
  await client.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: fixture.directory });
  const popup = await Popup.open(fixture, 'dictionary');
  await popup.click('#export:enabled');
  await expect.poll(() => readFile(join(fixture.directory, 'tuzet-dictionary.txt'), 'utf8')).toBe('kohuke\nАлматы\n');
});

test('Import in the toolbar popup opens the file chooser at once', async () => {
  const { browser, extensionPage, origin } = fixture.session;
  await fixture.openPage(FIELD);
  const earlierTargets = browser.targets();
  await extensionPage.evaluate('chrome.action.openPopup()');
  const target = await browser.waitForTarget(
    (candidate) => candidate.url() === `${origin}/popup.html` && !earlierTargets.includes(candidate),
  );
  const popup = new Popup(await target.asPage());
  await popup.waitForElement('.popup:not(.tab)');
  const path = join(fixture.directory, 'words.txt');
  await writeFile(path, 'Marwenna');
  await popup.page.$eval('#dictionary', (section) => section.setAttribute('open', ''));
  const chooserPromise = popup.page.waitForFileChooser();
  await popup.waitForElement('#dictionary .import');
  await popup.page.$eval('#dictionary .import', (button) => button.click());
  const chooser = await chooserPromise;
  await chooser.accept([path]);
  await popup.expectText('#import-preview .sample', 'Marwenna');
});

/** Returns the HTML of each element that is wider than the popup or narrower than its own text. */
function findClippedElements(): string[] {
  const { right } = document.querySelector('.popup').getBoundingClientRect();
  const isClipped = (element: HTMLElement) => {
    if (element.getBoundingClientRect().right > right) return true;
    if (element.placeholder) element.value = element.placeholder;
    if (element.placeholder) return element.scrollWidth > element.clientWidth;
    if (!element.matches('select'))
      return element.matches('button, label') && element.scrollWidth > element.offsetWidth;
    const unconstrained = document.body.appendChild(element.cloneNode(true));
    const requiredWidth = unconstrained.offsetWidth;
    unconstrained.remove();
    return requiredWidth > element.offsetWidth;
  };
  return [...document.querySelectorAll('.popup *')].filter(isClipped).map(({ outerHTML }) => outerHTML);
}

test.each(LOCALES)('the popup is translated into %s, and no label is clipped', async (locale) => {
  await fixture.session.sendRequest({ type: 'updatePreferences', preferences: { interfaceLanguage: locale } });
  await fixture.openPage(FIELD);
  const popup = await Popup.open(fixture);
  await popup.expectText('#dictionary summary', buildLocaleFile(locale).dictionary.message);
  // The toolbar popup's layout, with every section open.
  await popup.page.evaluate(() => {
    document.querySelector('.popup').classList.remove('tab');
    for (const section of document.querySelectorAll('details')) Object.assign(section, { name: '', open: true });
  });
  expect(await popup.page.evaluate(findClippedElements)).toEqual([]);
});

// Debian's Chromium has only the English locale, so a translation is made the default of a copy with no English.
test("with no interface language chosen, the popup follows the browser's", async () => {
  const directory = join(fixture.directory, 'translated');
  await cp(join(DIST, 'chrome'), directory, {
    recursive: true,
    filter: (path) => !path.endsWith(join('_locales', 'en')),
  });
  const manifest = JSON.parse(await readFile(join(directory, 'manifest.json'), 'utf8'));
  await writeFile(join(directory, 'manifest.json'), JSON.stringify({ ...manifest, default_locale: 'et' }));
  const session = await Session.launch('chrome', { directory });
  onTestFinished(() => session.close());
  const popup = new Popup(await session.openPopup());
  await popup.expectText('#dictionary summary', buildLocaleFile('et').dictionary.message);
});

test('typing on the first-run page continues after the sample', async () => {
  const page = await fixture.session.open(`${fixture.session.origin}/welcome.html`);
  onTestFinished(() => page.close());
  await page.waitForSelector('#practice:focus');
  await page.keyboard.type(' Mine');
  expect(await page.$eval('#practice', (field) => field.value)).toMatch(/\. Mine$/);
});
