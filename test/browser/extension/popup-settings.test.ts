import { expect, test } from 'vitest';
import { describeEachBrowser } from '../page/suite.ts';
import { FIELD, Popup, selectSiteLanguage } from './popup.ts';

describeEachBrowser({}, (fixture) => {
  const getPopupData = () => fixture.session.sendRequest({ type: 'getPopupData', site: 'localhost' });

  test('the sensitivity and the keyboard are stored', async () => {
    const popup = await Popup.open(fixture, 'settings');
    await popup.click('[value=careful]');
    await popup.page.select('#layout', 'ru');
    await expect.poll(getPopupData).toMatchObject({ preferences: { sensitivity: 'careful', layout: 'ru' } });
    await popup.page.close();
    const { page } = await Popup.open(fixture);
    const values = await page.$$eval('[name=sensitivity]:checked, #layout', (all) => all.map(({ value }) => value));
    expect(values).toEqual(['careful', 'ru']);
    await page.close();
  });

  test('Languages I write is preset from the browser, and takes a language with no model', async () => {
    const popup = await Popup.open(fixture, 'languages');
    const expected = await popup.page.evaluate(() => [...new Set(navigator.languages.map((tag) => tag.split('-')[0]))]);
    const getCheckedCodes = () =>
      popup.page.$$eval('#languages :checked[name]', (all) => all.map(({ value }) => value));
    expect((await getCheckedCodes()).toSorted()).toEqual(expected.toSorted());
    await popup.click('[name=preferred-language][value=kk]');
    await popup.page.select('#add-language', 'ky');
    await popup.expectText('#languages label:has([value=ky]:checked)', 'Kyrgyz');
    await expect.poll(getPopupData).toMatchObject({ preferences: { preferredLanguages: [...expected, 'kk', 'ky'] } });
    await popup.page.close();
  });

  test("a site's language outlasts a change of the default, and is listed, removed and restored", async () => {
    await selectSiteLanguage(fixture, await fixture.openPage(FIELD), 'Automatic');
    const popup = await Popup.open(fixture, 'settings');
    await popup.page.select('#default-language', 'et');
    await popup.expectText('#language option:first-child', 'Default (Eesti)');
    expect(await popup.queryTexts('#language option:checked')()).toEqual(['Automatic']);
    await popup.click('#sites summary');
    await popup.expectText('#sites li', 'localhostAutomatic');
    await popup.click('[aria-label="Remove localhost"]');
    await popup.expectText('#language option:checked', 'Default (Eesti)');
    await popup.click('#sites .undo');
    await popup.expectText('#language option:checked', 'Automatic');
    await popup.page.close();
  });

  test('the first-run page stores Languages I write, and checks its sample whatever the default language', async () => {
    const preferences = { language: 'kk', sensitivity: 'balanced', preferredLanguages: ['kk'] };
    await fixture.session.sendRequest({ type: 'updatePreferences', preferences });
    const firstRunPage = new Popup(fixture.session.extensionPage);
    await firstRunPage.page.bringToFront();
    await expect.poll(firstRunPage.queryTexts('#languages label:has(:checked)')).toEqual(['Қазақша']);
    await firstRunPage.click('[name=preferred-language][value=zu]');
    await expect.poll(getPopupData).toMatchObject({ preferences: { preferredLanguages: ['kk', 'zu'] } });
    const text = await firstRunPage.page.$eval('textarea', ({ value }) => value);
    const request = { type: 'check', segments: [text], field: text, nearby: '', pageLanguage: 'en' };
    const { segments } = await fixture.session.sendRequest(request);
    expect(segments[0].issues[0].suggestions[0]).toBe('received');
  });
});
