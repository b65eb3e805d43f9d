// Correct as I type, replacements, varieties, the interface language and backups, through the extension's own pages.
import type { Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { buildLocaleFile } from '../../../src/locales/catalogue.ts';
import { describeEachBrowser } from '../page/suite.ts';
import { FIELD, Popup } from './popup.ts';

const KAZAKH = buildLocaleFile('kk');

/** Returns the text of the file that a click on Back up offers. */
async function downloadBackup({ page }: Popup): Promise<string> {
  await page.evaluate(`window.download = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () { resolve(fetch(this.href).then((response) => response.text())); };
  }); document.querySelector('#save-backup').click()`);
  return page.evaluate('download') as Promise<string>;
}

const getPracticeText = (page: Page) => page.$eval('textarea', ({ value }) => value);

describeEachBrowser({}, (fixture) => {
  const getPopupData = () => fixture.session.sendRequest({ type: 'getPopupData', site: 'localhost' });

  test("Correct as I type is off until switched on, and then applies the user's replacement in an open tab", async () => {
    const tab = await fixture.openPage(FIELD);
    await tab.type('I will recieve it ');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    const popup = await Popup.open(fixture);
    await popup.expectText('label:has(#autocorrect[role=switch]:not(:checked))', 'Correct as I type');
    await popup.click('#autocorrect');
    await popup.click('#replacements summary');
    await popup.page.type('[name=shortcut]', 'omw');
    await popup.page.type('[name=text]', '<b>on my way</b>\n');
    await popup.expectText('#replacements li', 'omw → <b>on my way</b>');
    await popup.click('#replacements li button');
    await popup.expectStatus('replacements', 'Removed');
    await popup.click('#replacements .undo');
    await popup.expectText('#replacements li', 'omw');
    await popup.closeAndActivate(tab);
    await tab.waitForIdle();
    await tab.type('becuase I am omw ');
    await expect.poll(tab.getText).toBe('I will recieve it because I am <b>on my way</b> ');
  });

  test('the first-run page switches Correct as I type for its own field', async () => {
    await fixture.session.sendRequest({ type: 'updatePreferences', preferences: { autocorrect: false } });
    const firstRunPage = new Popup(fixture.session.extensionPage);
    const { page } = firstRunPage;
    await page.bringToFront();
    await firstRunPage.click('#autocorrect:not(:checked)');
    await expect.poll(getPopupData).toMatchObject({ preferences: { autocorrect: true } });
    await page.$eval('textarea', (field) => [field.focus(), field.select()]);
    await page.keyboard.type('We are sorry that we are late becuase ', { delay: 20 });
    await expect.poll(() => getPracticeText(page)).toBe('We are sorry that we are late because ');
  });

  test('every variety that the models report is offered by name', async () => {
    const { languages } = await getPopupData();
    const popup = await Popup.open(fixture, 'settings');
    const options = await popup.page.$$eval('#default-language option', (all) =>
      all.map(({ value, text }) => [value, text]),
    );
    const expected = languages.flatMap(({ varieties }) => varieties.map(({ code }) => code));
    expect(options.filter(([, name]) => /^English \(.+\)$/.test(name)).map(([code]) => code)).toEqual(expected);
    expect(Object.fromEntries(options)['en-GB']).toBe('English (UK)');
    await popup.page.close();
  });

  test('a backup restores words, replacements and settings; a truncated one changes nothing', async () => {
    const { session } = fixture;
    const replacements = [{ shortcut: 'спс', text: 'спасибо' }];
    await session.sendRequest({ type: 'addWords', words: ['Алматы'] });
    await session.sendRequest({ type: 'updateReplacements', added: replacements, removed: [] });
    await session.sendRequest({ type: 'updatePreferences', preferences: { layout: 'kz' } });
    const popup = await Popup.open(fixture, 'settings');
    const json = await downloadBackup(popup);
    const saved = await getPopupData();
    await session.sendRequest({ type: 'removeWords', words: ['Алматы'] });
    await session.sendRequest({ type: 'updateReplacements', added: [], removed: replacements });
    await session.sendRequest({ type: 'updatePreferences', preferences: { layout: null } });
    const cleared = await getPopupData();

    await popup.selectFile('settings', json.slice(0, -20));
    await popup.expectStatus('settings', 'This backup is incomplete');
    expect(await getPopupData()).toEqual(cleared);
    // As Notepad saves it under "UTF-16 LE".
    await popup.selectFile('settings', Buffer.from(`\ufeff${json.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await popup.expectStatus('settings', 'Settings restored. Words: 1.');
    expect(await getPopupData()).toEqual(saved);
    expect(await session.sendRequest({ type: 'listWords' })).toEqual({ words: ['Алматы'] });
    await popup.click('#settings .undo');
    await expect.poll(getPopupData).toEqual(cleared);
    await popup.page.close();
  });

  test("the interface language applies to the popup, the worker's errors, the first-run page and the page", async () => {
    const tab = await fixture.openPage(FIELD);
    const popup = await Popup.open(fixture, 'settings');
    await popup.page.select('#interface-language', 'kk');
    await popup.expectText('html[lang=kk] #dictionary summary', KAZAKH.dictionary.message);
    await popup.selectFile('settings', 'kohuke');
    await popup.expectStatus('settings', KAZAKH.errorBackupForeign.message);
    await popup.closeAndActivate(tab);
    await tab.type('I will see the qzxvw ');
    await tab.waitForSnapshot(({ badge }) => /[а-я]/.test(badge?.name ?? ''));
    const firstRunPage = new Popup(fixture.session.extensionPage);
    await firstRunPage.page.bringToFront();
    await firstRunPage.expectText('h1', KAZAKH.welcomeTitle.message);
    await firstRunPage.page.select('#interface-language', '');
    await firstRunPage.expectText('h1', 'Tuzet is ready');
  });
});
