// Firefox's private windows and its "Never remember history" mode.
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildManifest } from '../../../scripts/manifest.ts';
import { TOY, trainToyPack } from '../../cli/toy-language.ts';
import { BROWSERS } from '../harness.ts';
import { BrowserFixture } from '../page/fixture.ts';
import { FIELD, openFieldWithText, Popup } from './popup.ts';

const { id } = buildManifest('firefox').browser_specific_settings.gecko;
/** The permission that "Run in Private Windows: Allow" stores. */
const profileFiles = {
  'extension-preferences.json': JSON.stringify({
    [id]: { permissions: ['internal:privateBrowsingAllowed'], origins: [] },
  }),
};

async function startFirefox(extraPrefsFirefox = {}) {
  const fixture = new BrowserFixture();
  onTestFinished(() => fixture.stop());
  await fixture.start('firefox', { background: 'real', profileFiles, extraPrefsFirefox });
  return fixture;
}

describe.runIf(BROWSERS.includes('firefox'))('firefox', () => {
  test('under "Never remember history" text is checked, and words and packs survive a restart', async () => {
    const fixture = await startFirefox({ 'browser.privatebrowsing.autostart': true });
    const tab = await openFieldWithText(fixture, 'I will recieve the letter tomorow. ');
    await tab.openCard('tomorow');
    await tab.pressButton('Add to dictionary');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    const popup = await Popup.open(fixture, 'packs');
    await popup.expectText('footer', 'never remembers history');
    await popup.selectFile('packs', trainToyPack().bytes);
    await popup.expectStatus('packs', `Added: ${TOY.name}`);

    await fixture.closeTabs();
    await fixture.session.restart();
    expect(await fixture.session.sendRequest({ type: 'listWords' })).toEqual({ words: ['tomorow'] });
    const laterTab = await openFieldWithText(fixture, `${TOY.text} `);
    await expect.poll(laterTab.getUnderlinedWords).toEqual([TOY.typo]);
  });

  test('a pack is imported in a private window', async () => {
    const fixture = await startFirefox();
    await fixture.session.extensionPage.evaluate(
      `chrome.windows.create({ incognito: true, url: '/popup.html?import#packs' }).then(() => {})`,
    );
    const popup = new Popup(await fixture.session.findPage('/popup.html?import#packs'));
    expect(await popup.page.evaluate('chrome.extension.inIncognitoContext')).toBe(true);
    await popup.expectText('#packs .import.primary', 'Choose a file');
    await popup.selectFile('packs', trainToyPack().bytes);
    await popup.expectStatus('packs', `Added: ${TOY.name}`);
    await popup.page.close();
    const tab = await fixture.openPage(FIELD);
    await tab.page.type('textarea', `${TOY.text} `);
    await expect.poll(tab.getUnderlinedWords).toEqual([TOY.typo]);
  });
});
