import { afterEach, expect, test, vi } from 'vitest';
import { Checker } from '../../src/engine/index.ts';
import { getSiteKey } from '../../src/protocol/preferences.ts';
import { ServiceHarness, SITE as site, TYPO_TEXT } from './harness.ts';

const OTHER_SITE = { site: 'other.example' };

afterEach(() => vi.restoreAllMocks());

/** Runs a check, and returns the options that the engine received. */
async function getCheckOptions(harness: ServiceHarness, sender = {}, request = {}) {
  const check = vi.spyOn(Checker.prototype, 'check');
  await harness.findIssues(TYPO_TEXT, sender, request);
  return check.mock.lastCall[1];
}

test.each([
  ['https://www.forum.example:8443/a?b', 'forum.example'],
  ['blob:https://forum.example/1234', 'forum.example'],
  ['file:///home/me/notes.html', 'file:'],
  ['about:blank', null],
  ['null', null],
])('getSiteKey(%s) is %s', (url, expected) => expect(getSiteKey(url)).toBe(expected));

test('the defaults are enabled, automatic and balanced', async () => {
  expect(await new ServiceHarness().popup.getPopupData({ site })).toMatchObject({
    siteSettings: { enabled: true, language: 'auto' },
    preferences: { language: 'auto', layout: null, sensitivity: 'balanced' },
  });
});

test('disabling a site affects that site only', async () => {
  const harness = new ServiceHarness();
  await harness.popup.updateSiteSettings({ site, settings: { enabled: false } });
  expect(harness.changes).toEqual([{ site }]);
  harness.restart();
  expect(await harness.findIssues(TYPO_TEXT)).toEqual([]);
  expect(await harness.findIssues(TYPO_TEXT, OTHER_SITE)).toEqual(['recieve']);
  await expect(harness.sendFieldRequest('addWord', { word: 'recieve' })).rejects.toThrow('errorSiteDisabled');
  await expect(harness.sendFieldRequest('normalise', { text: 'c u' })).rejects.toThrow('errorSiteDisabled');
});

test("a site's language overrides the default", async () => {
  const harness = new ServiceHarness();
  await harness.popup.updatePreferences({ preferences: { language: 'en-US' } });
  await harness.popup.updateSiteSettings({ site, settings: { language: 'en-GB' } });
  const text = 'My favourite colour is green, and my favorite color is blue.';
  expect(await harness.findIssues(text)).toEqual(['favorite', 'color']);
  expect(await harness.findIssues(text, OTHER_SITE)).toEqual(['favourite', 'colour']);
});

test.each(['auto', 'et'])("a site's language %s is kept although it equalled the default", async (language) => {
  const { popup } = new ServiceHarness();
  await popup.updatePreferences({ preferences: { language } });
  await popup.updateSiteSettings({ site, settings: { language } });
  await popup.updatePreferences({ preferences: { language: 'kk' } });
  expect(await popup.getPopupData({ site })).toMatchObject({
    siteSettings: { language },
    sites: [[site, { language }]],
  });
});

test("a site's name is deleted with its last override", async () => {
  const { popup, records } = new ServiceHarness();
  await popup.updateSiteSettings({ site, settings: { enabled: false, language: 'en' } });
  await popup.updateSiteSettings({ site, settings: { enabled: true } });
  expect((await popup.getPopupData({ site })).sites).toEqual([[site, { language: 'en' }]]);
  await popup.updateSiteSettings({ site, settings: { language: null } });
  expect(JSON.stringify([...records])).not.toContain(site);
});

test('the layout, the sensitivity and the nearby text reach the engine, and no text is stored', async () => {
  const harness = new ServiceHarness();
  await harness.popup.updatePreferences({ preferences: { layout: 'ru', sensitivity: 'careful' } });
  const expected = { layout: 'ru', sensitivity: 'careful', field: TYPO_TEXT, nearby: 'the thread' };
  expect(await getCheckOptions(harness, {}, { nearby: 'the thread' })).toMatchObject(expected);
  expect(JSON.stringify([...harness.records])).not.toMatch(/letter|thread/);
});

test("preferredLanguages follows the browser's languages until the user sets it", async () => {
  const harness = new ServiceHarness();
  harness.browserLanguages = ['ru-KZ', 'en-GB', 'en'];
  expect((await getCheckOptions(harness)).preferredLanguages).toEqual(['ru', 'en']);
  await harness.popup.updatePreferences({ preferences: { preferredLanguages: ['kk', 'es'] } });
  expect((await getCheckOptions(harness)).preferredLanguages).toEqual(['kk', 'es']);
  await harness.popup.updatePreferences({ preferences: { preferredLanguages: [] } });
  expect((await getCheckOptions(harness)).preferredLanguages).toBeUndefined();
});

test("the practice field ignores the default language, and prefers its sample's language", async () => {
  const harness = new ServiceHarness();
  await harness.popup.updatePreferences({ preferences: { language: 'kk', preferredLanguages: ['kk'] } });
  const options = await getCheckOptions(harness, { site: null, isPractice: true }, { pageLanguage: 'en' });
  expect(options).toMatchObject({ language: 'auto', preferredLanguages: ['kk', 'en'] });
});
