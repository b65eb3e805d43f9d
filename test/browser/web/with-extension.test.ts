// A field that both `tuzet/web` and the extension could check. The application accepts "recieve" and the extension
// does not, so the underlines show which of them is checking.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratch } from '../../cli/tuzet.ts';
import { type Server, startServer } from '../harness.ts';
import { describeEachBrowser } from '../page/suite.ts';
import type { Tab } from '../page/tab.ts';
import { buildApp } from './app.ts';

const TEXT = 'I will definately recieve the letter. ';
const ATTACH = `void attach($('textarea'), { words: ['recieve'] })`;

let server: Server;
beforeAll(async () => {
  server = await startServer({}, buildApp(join(scratch, 'app')));
});
afterAll(() => server.close());

async function expectOwner(tab: Tab, owner: 'extension' | 'application'): Promise<void> {
  await expect.poll(tab.getUnderlinedWords).toEqual(owner === 'extension' ? ['definately', 'recieve'] : ['definately']);
  expect((await tab.getSnapshot()).overlayCount).toBe(1);
}

describeEachBrowser({}, (fixture) => {
  const setSiteEnabled = (enabled: boolean) =>
    fixture.session.sendRequest({ type: 'updateSiteSettings', site: 'localhost', settings: { enabled } });

  test('a field that the extension is checking is left to it, and no model is downloaded', async () => {
    server.requests.splice(0);
    const tab = await fixture.openUrl(server.url());
    await tab.page.type('textarea', TEXT);
    await expectOwner(tab, 'extension');
    await tab.evaluate(ATTACH);
    await tab.waitForIdle();
    await expectOwner(tab, 'extension');
    expect(server.requests.filter((path) => /\.(tzm|bin)$/.test(path))).toEqual([]);
  });

  test('the extension takes an attached field over, and returns it while the site is disabled', async () => {
    const tab = await fixture.openUrl(server.url());
    await tab.evaluate(`$('textarea').value = '${TEXT}'; ${ATTACH}`);
    await expectOwner(tab, 'application');
    await tab.page.focus('textarea');
    await expectOwner(tab, 'extension');
    await setSiteEnabled(false);
    await expectOwner(tab, 'application');
    await expect.poll(() => tab.hasNativeSpellcheck()).toBe(false);
    await setSiteEnabled(true);
    await expectOwner(tab, 'extension');
    await expect.poll(() => tab.hasNativeSpellcheck()).toBe(false);
  });
});
