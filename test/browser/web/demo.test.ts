import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../../scripts/browsers.ts';
import { DIST } from '../../../scripts/paths.ts';
import { BROWSERS, startServer } from '../harness.ts';
import { openApp } from './app.ts';

test('the demo works from a subdirectory of a static server, and links to the licences', async () => {
  execFileSync('npm', ['run', 'demo', '--ignore-scripts']);
  const server = await startServer({}, DIST);
  onTestFinished(() => server.close());
  await using browser = await launchBrowser(BROWSERS[0], { defaultViewport: { width: 1000, height: 800 } });
  await using app = await openApp(browser, server.url('/demo/index.html'), `document.querySelector('#samples button')`);
  const { tab } = app;
  await tab.applyFix('recieved', 'received');
  await tab.page.click('#autocorrect');
  await tab.page.focus('textarea');
  await tab.pressKeys('Control+a');
  await tab.type('I will recieve ');
  await expect.poll(tab.getText).toBe('I will receive ');
  await tab.page.click('#samples [lang=kk]');
  await tab.page.select('[name=language]', 'kk');
  await expect.poll(tab.getUnderlinedWords).toContain('жаксы');
  expect(await tab.evaluate('fetch(document.links[0].href).then((response) => response.text())')).toContain('GNU');
  expect(app.errors).toEqual([]);
});
