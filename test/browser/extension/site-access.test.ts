import { expect, test } from 'vitest';
import { describeEachBrowser } from '../page/suite.ts';
import { openFieldWithText, Popup } from './popup.ts';

describeEachBrowser({ background: 'real' }, (fixture, browser) => {
  const getBadgeText = () => fixture.session.extensionPage.evaluate('chrome.action.getBadgeText({})');

  /** Does what the user can do on the browser's page for the extension. */
  async function withdrawSiteAccess() {
    const { session } = fixture;
    if (browser === 'firefox') {
      await session.extensionPage.evaluate(`chrome.permissions.remove({ origins: ['http://*/*', 'https://*/*'] })`);
      return;
    }
    const update = { extensionId: new URL(session.origin).host, hostAccess: 'ON_CLICK' };
    const manager = await session.open('chrome://extensions');
    await manager.evaluate(`chrome.developerPrivate.updateExtensionConfiguration(${JSON.stringify(update)})`);
    await manager.close();
  }

  test('withdrawn site access stops checking in open tabs, marks the toolbar button, and is explained', async () => {
    const tab = await openFieldWithText(fixture, 'I will recieve the letter. ');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    expect(await getBadgeText()).toBe('');
    await withdrawSiteAccess();
    await expect.poll(getBadgeText).toBe('!');
    await tab.page.bringToFront();
    await expect.poll(tab.getUnderlinedWords).toEqual([]);
    expect(await tab.page.$eval('textarea', (field) => field.getAttribute('spellcheck'))).toBeNull();
    const popup = await Popup.open(fixture);
    await popup.expectText('#site-access', 'access to websites is restricted');
    await popup.expectText('#site-access button', 'Allow on all sites');
  });
});
