// The lifecycle of Chromium's service worker.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { TOY, trainToyPack } from '../../cli/toy-language.ts';
import { waitUntil } from '../harness.ts';
import { BrowserFixture } from '../page/fixture.ts';
import { Tab } from '../page/tab.ts';
import { FIELD, openFieldWithText, Popup } from './popup.ts';

const fixture = new BrowserFixture();
beforeAll(() => fixture.start('chrome'));
afterAll(() => fixture.stop());

test('no word is lost when the worker is stopped repeatedly during concurrent additions', async () => {
  const { session } = fixture;
  const confirmed: string[] = [];
  let stopCount = 0;
  async function addWords(prefix: string) {
    for (let i = 0; stopCount < 8; i++) {
      const word = `${prefix}${i}`;
      await waitUntil(() => session.sendRequest({ type: 'addWord', word }).catch(() => null), word);
      confirmed.push(word);
    }
  }
  async function stopWorkerRepeatedly() {
    for (; stopCount < 8; stopCount++) {
      const count = confirmed.length;
      await waitUntil(() => confirmed.length > count + 3);
      await sleep(stopCount);
      await session.stopWorker();
    }
  }
  await Promise.all([addWords('left'), addWords('right'), stopWorkerRepeatedly()]);
  const { words } = await waitUntil(() => session.sendRequest({ type: 'listWords' }).catch(() => null));
  expect(words.toSorted()).toEqual(confirmed.toSorted());
});

test.each(['before', 'after'])('an import reports its result when the worker stops %s storing it', async (phase) => {
  const popup = await Popup.open(fixture, 'dictionary');
  await popup.page.exposeFunction('stopWorker', () => fixture.session.stopWorker());
  // Stops the worker during the first attempt at each import, and loses that attempt's reply.
  await popup.page.evaluate((isStored) => {
    const sendMessage = browser.runtime.sendMessage.bind(browser.runtime);
    const pendingTypes = new Set(['addWords', 'importPack']);
    browser.runtime.sendMessage = async (message) => {
      if (!pendingTypes.delete(message.type)) return sendMessage(message);
      if (isStored) await sendMessage(message);
      await stopWorker();
      throw new Error('The message channel closed before a response was received');
    };
  }, phase === 'after');
  const { words } = await fixture.session.sendRequest({ type: 'listWords' });
  await popup.selectFile('dictionary', `${phase}One\n${phase}Two`);
  await popup.click('#import-preview .primary');
  await popup.expectStatus('dictionary', 'Added: 2');
  await popup.expectText('#dictionary .count', (words.length + 2).toLocaleString('en'));

  await popup.click('#packs summary');
  await popup.selectFile('packs', trainToyPack().bytes);
  await popup.expectText('#packs li', TOY.name);
  await popup.click('#packs .undo');
  await expect.poll(popup.queryTexts('#packs li')).toEqual([]);
  await popup.page.close();
});

test('the first letter typed after the worker has stopped starts it, and later letters send nothing', async () => {
  const tab = await openFieldWithText(fixture, 'I will recieve ');
  await tab.waitForIdle();
  const getRequests = await fixture.recordRequests();
  await fixture.session.stopWorker();
  await tab.waitForIdle();
  await tab.type('t');
  await tab.waitForIdle();
  await tab.type('h');
  await tab.waitForIdle();
  const checkedTexts = (await getRequests()).flatMap((request) => (request.type === 'check' ? request.segments : []));
  // The debounce checks each text once.
  expect(checkedTexts).toEqual(['I will recieve t', 'I will recieve t', 'I will recieve th']);
});

test("a prerendered page follows its own site's switch", async () => {
  const { server, session } = fixture;
  const setEnabled = (enabled: boolean) =>
    session.sendRequest({ type: 'updateSiteSettings', site: 'b.tuzet.localhost', settings: { enabled } });
  await setEnabled(false);
  onTestFinished(() => setEnabled(true));
  // Only a page of the same registrable domain can be prerendered, and only if it opts in.
  const script = `<script>fetch('/prerendering-' + document.prerendering)</script>`;
  const targetPath = fixture.servePage(FIELD + script, { 'supports-loading-mode': 'credentialed-prerender' });
  const targetUrl = server.url(targetPath, 'b.tuzet.localhost');
  const rules = `<script type="speculationrules">${JSON.stringify({ prerender: [{ urls: [targetUrl] }] })}</script>`;
  const sourcePath = fixture.servePage(`${rules}<a href="${targetUrl}">Next</a>`);
  const { page } = await fixture.openUrl(server.url(sourcePath, 'a.tuzet.localhost'));
  await waitUntil(() => server.requests.includes('/prerendering-true'), 'the page to be prerendered');
  const getRequests = await fixture.recordRequests();
  await Promise.all([page.waitForNavigation(), page.click('a')]);
  const tab = new Tab(page);
  await page.type('textarea', 'I will recieve the letter. ');
  await tab.waitForIdle();
  expect((await getRequests()).filter(({ type }) => type === 'check')).toEqual([]);
  await setEnabled(true);
  await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
});

test('a tab that stayed open is checked again once the extension is disabled and enabled', async () => {
  const tab = await openFieldWithText(fixture, 'I will recieve the letter. ');
  await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
  const id = new URL(fixture.session.origin).host;
  const manager = await fixture.session.open('chrome://extensions');
  for (const enabled of [false, true]) await manager.evaluate(`chrome.management.setEnabled('${id}', ${enabled})`);
  await tab.page.bringToFront();
  await tab.type('It is from my freind. ');
  await expect.poll(tab.getUnderlinedWords).toEqual(['recieve', 'freind']);
});
