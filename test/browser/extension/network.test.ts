import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../../cli/tuzet.ts';
import { startServer } from '../harness.ts';
import { BrowserFixture } from '../page/fixture.ts';
import { describeEachBrowser } from '../page/suite.ts';
import { FIELD, Popup } from './popup.ts';

test("Chromium's network log holds no request of Tuzet's, from its install to a fix", async () => {
  const log = join(scratch, 'net-log.json');
  const fixture = new BrowserFixture();
  onTestFinished(() => fixture.stop());
  await fixture.start('chrome', { args: [`--log-net-log=${log}`] });
  // The page's own image shows that the log records what we look for.
  const site = await startServer({ '/': `<link rel="icon" href="data:,"><img src="/own.svg">${FIELD}` });
  onTestFinished(() => site.close());
  const tab = await fixture.openUrl(site.url());
  await tab.page.type('textarea', 'I will recieve the letter tomorow. ');
  await tab.applyFix('recieve', 'receive');
  await tab.openCard('tomorow');
  await tab.pressButton('Add to dictionary');
  const popup = await Popup.open(fixture, 'dictionary');
  await expect.poll(popup.queryTexts('#dictionary bdi')).toEqual(['tomorow']);
  await fixture.session.browser.close();

  const { events } = JSON.parse(await readFile(log, 'utf8'));
  // The browser's own requests have no origin, or one of its own. A content script's would have the page's.
  const origins = [fixture.session.origin, site.url('')];
  const requests = events
    .map(({ params }) => params)
    .filter((params) => params?.url && origins.includes(params.initiator));
  expect(new Set(requests.map(({ url }) => url))).toEqual(new Set([site.url('/own.svg')]));
});

describeEachBrowser({}, (fixture) => {
  test('the browser refuses a request from the extension', async () => {
    const attempt = (url: string) =>
      fetch(url).then(
        () => 'sent',
        () => 'refused',
      );
    const context =
      fixture.session.name === 'chrome' ? await fixture.session.getWorker() : fixture.session.extensionPage;
    expect(await context.evaluate(attempt, fixture.server.url('/page.css'))).toBe('refused');
    expect(fixture.server.requests).toEqual([]);
  });
});
