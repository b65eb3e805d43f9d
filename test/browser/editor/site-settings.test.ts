// The site switch, context from the thread, and an update under an open tab.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { LOCAL_FILES } from '../../../src/protocol/preferences.ts';
import { describeEachBrowserVersion } from '../page/suite.ts';

const TYPED = 'I hope that you recieve the letter today';

// Stands for the user's permission to run on local files, which Firefox asks for.
const extraPrefsFirefox = { 'extensions.webextensions.fileSchemeAccess.requireOptIn': false };

describeEachBrowserVersion({ extraPrefsFirefox }, (fixture, browser) => {
  const setEnabled = (site: string, enabled: boolean) =>
    fixture.session.sendRequest({ type: 'updateSiteSettings', site, settings: { enabled } });

  test("off means nothing read, drawn or sent, also in another site's frame", async () => {
    const inner = fixture.servePage(`<textarea>${TYPED}</textarea>`);
    const tab = await fixture.openPage(`<iframe src="${fixture.server.url(inner, '127.0.0.1')}" width="600"></iframe>`);
    tab.frame = await tab.page.waitForFrame((frame) => frame.url().endsWith(inner));
    await tab.frame.waitForSelector('textarea');
    await tab.frame.focus('textarea');
    await tab.getWordBox('recieve');

    await setEnabled('localhost', false);
    await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
    const getRequests = await fixture.recordRequests();
    await tab.type('more words ');
    await tab.waitForIdle();
    expect(await tab.frame.content()).not.toMatch(/tuzet|spellcheck/);
    expect((await getRequests()).filter(({ type }) => type !== 'status')).toEqual([]);

    await setEnabled('localhost', true);
    await tab.getWordBox('recieve');
  });

  test('languagetool 7769: the off switch holds for a local file, in another field and after a reload', async () => {
    const file = join(fixture.directory, 'notes.html');
    await writeFile(file, `<!doctype html><textarea id="a" cols="60">${TYPED}</textarea><textarea id="b"></textarea>`);
    const tab = await fixture.openUrl(pathToFileURL(file).href);
    await tab.page.focus('#a');
    await tab.getWordBox('recieve');

    await setEnabled(LOCAL_FILES, false);
    await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
    const getRequests = await fixture.recordRequests();
    await tab.page.type('#b', TYPED);
    await tab.page.reload();
    await tab.page.type('#a', 'more words ');
    await tab.waitForIdle();
    expect((await tab.getSnapshot()).overlayCount).toBe(0);
    expect((await getRequests()).filter(({ type }) => type !== 'status')).toEqual([]);
  });

  test('names from the thread being answered stop being underlined', async () => {
    const apps = 'plannr, trackr and sketchr';
    const getUnderlinedNames = async (thread: string) => {
      const tab = await fixture.openPage(`<p>${thread}</p><textarea>${TYPED}, as it is about ${apps} too.</textarea>`);
      await tab.getWordBox('recieve');
      return (await tab.getUnderlinedWords()).filter((word) => apps.includes(word));
    };
    const alone = await getUnderlinedNames('');
    const inThread = await getUnderlinedNames(`Our apps are ${apps}. Has anyone else tried ${apps} this year?`);
    expect(inThread.length).toBeLessThan(alone.length);
  });

  // Last, because the session's own extension page goes with the old version.
  test("after an update, an open tab has one working overlay, and each spellcheck attribute is the page's own", async () => {
    const optedOutTab = await fixture.openPage(
      `<textarea>${TYPED}</textarea><input spellcheck="false" value="It is teh key">`,
    );
    await optedOutTab.getWordBox('recieve');
    await optedOutTab.page.focus('input');
    const tab = await fixture.openPage(`<input value="${TYPED}">`);
    await tab.openCard('recieve');
    const directory = join(fixture.directory, 'extension');
    const manifest = JSON.parse(await readFile(join(directory, 'manifest.json'), 'utf8'));
    await writeFile(join(directory, 'manifest.json'), JSON.stringify({ ...manifest, version: '99.0' }));
    await fixture.session.browser.installExtension(directory);
    await tab.page.bringToFront();
    await tab.waitForSnapshot(
      ({ panel, overlayCount }) => !panel && overlayCount === 1,
      `the new version in ${browser}`,
    );
    await tab.applyFix('recieve', 'receive');
    expect(await tab.evaluate('document.activeElement.value')).toBe(TYPED.replace('recieve', 'receive'));
    expect((await tab.getSnapshot()).overlayCount).toBe(1);

    await optedOutTab.page.bringToFront();
    await optedOutTab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
    await optedOutTab.page.click('input');
    await optedOutTab.waitForIdle();
    expect((await optedOutTab.getSnapshot()).overlayCount).toBe(0);
    expect([await optedOutTab.hasNativeSpellcheck('input'), await optedOutTab.hasNativeSpellcheck()]).toEqual([
      false,
      true,
    ]);
  });
});
