// The panels' script is injected on demand into every kind of frame that the content script runs in.
import { expect, test } from 'vitest';
import { waitUntil } from '../harness.ts';
import { describeEachBrowserVersion } from '../page/suite.ts';

const FIELD = '<textarea>I recieve mail</textarea>';
const FRAME = 'id="frame" style="position: absolute; inset: 0; border: 0; width: 600px; height: 400px"';

describeEachBrowserVersion({}, (fixture) => {
  test('a page with no text in a field does not load the panels', async () => {
    const getRequests = await fixture.recordRequests();
    const countInjections = async () => (await getRequests()).filter(({ type }) => type === 'injectPanels').length;
    const tab = await fixture.openPage('<textarea></textarea>');
    await tab.waitForIdle();
    expect(await countInjections()).toBe(0);
    await tab.type('I recieve mail ');
    await tab.applyFix('recieve', 'receive');
    expect(await countInjections()).toBe(1);
  });

  test('a click while the panels load shares that load, and opens the card', async () => {
    const getRequests = await fixture.recordRequests();
    const tab = await fixture.openPage('<textarea></textarea>');
    await tab.injectFault({ blockedRequestType: 'injectPanels' });
    await tab.type('I recieve mail ');
    await tab.click(await tab.getWordBox('recieve'));
    await tab.injectFault({});
    await tab.getButton('receive');
    await tab.waitForIdle();
    expect((await getRequests()).filter(({ type }) => type === 'injectPanels')).toHaveLength(1);
  });

  test.each([
    ['a sandboxed frame', () => `<iframe ${FRAME} sandbox="allow-scripts" src="${fixture.servePage(FIELD)}"></iframe>`],
    ['a sandboxed srcdoc frame', () => `<iframe ${FRAME} sandbox="allow-scripts" srcdoc="${FIELD}"></iframe>`],
    ['a data: frame', () => `<iframe ${FRAME} src="data:text/html,${FIELD}"></iframe>`],
    [
      'a blob: frame',
      () => `<iframe ${FRAME}></iframe>
        <script>frame.src = URL.createObjectURL(new Blob(['${FIELD}'], { type: 'text/html' }))</script>`,
    ],
  ])('the card opens in %s', async (_, createHtml) => {
    const tab = await fixture.openPage(createHtml());
    tab.frame = await waitUntil(async () => {
      const [frame] = tab.page.mainFrame().childFrames();
      return (await frame?.evaluate(`Boolean(document.querySelector('textarea'))`).catch(() => false)) && frame;
    });
    await tab.page.mouse.click(150, 32);
    await tab.applyFix('recieve', 'receive');
    expect(await tab.frame.evaluate(`document.querySelector('textarea').value`)).toBe('I receive mail');
  });
});
