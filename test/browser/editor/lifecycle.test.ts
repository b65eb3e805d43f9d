// Fields that come and go, and the requests that they cause.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';

describeEachBrowserVersion({}, (fixture) => {
  test('a field that is hidden, emptied, reused or removed loses its underlines', async () => {
    const tab = await fixture.openPage(
      `<textarea id="a">This is teh end</textarea><button onclick="a.value = ''">Send</button>`,
    );
    await tab.openCard('teh');
    await tab.evaluate('a.hidden = true');
    await tab.waitForSnapshot(({ underlines, panel, badge }) => underlines.length === 0 && !panel && !badge);
    await tab.evaluate('a.hidden = false');
    await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
    await tab.page.click('button');
    await expect.poll(tab.getUnderlinedWords).toEqual([]);
    await tab.evaluate(`a.value = 'we recieve another thread'; a.focus()`);
    await tab.openCard('recieve');
    await tab.evaluate('window.removed = a; a.remove()');
    await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
    expect(await tab.evaluate(`removed.hasAttribute('spellcheck')`)).toBe(false);
    await tab.evaluate('document.body.append(removed); removed.focus()');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
  });

  test('a late reply about text that has been replaced is dropped', async () => {
    const tab = await fixture.openPage('<textarea></textarea>');
    await tab.injectFault({ delayMs: 500 });
    await tab.type('So teh snail ');
    await tab.waitForSnapshot(({ pendingCount }) => pendingCount > 0);
    await tab.pressKeys('Control+a');
    await tab.type('All we recieve is mail');
    await tab.waitForIdle();
    expect(await tab.getUnderlinedWords()).toEqual(['recieve']);
  });

  test('a long draft is checked whole, and an edit sends only its own paragraph', async () => {
    const lines = Array.from({ length: 1000 }, (_, index) => `On day ${index} we will recieve the same letter again.`);
    const tab = await fixture.openPage(`<textarea rows="4">${lines.join('\n')}</textarea>`);
    await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Issues: 1000');
    expect((await tab.getUnderlinedWords()).length).toBeLessThan(7);
    const getRequests = await fixture.recordRequests();
    await tab.pressKeys('Control+End');
    await tab.type(' It is definately late.');
    await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Issues: 1001');
    const sentTexts = (await getRequests()).flatMap(({ segments = [] }) => segments);
    expect(sentTexts.filter((text) => !text.startsWith('On day 999 '))).toEqual([]);
  });

  test('a message that arrives while the user writes becomes context, also for text that was checked before', async () => {
    const getRequests = await fixture.recordRequests();
    const tab = await fixture.openPage(
      '<div id="thread"><p>Hello</p></div><textarea>We recieve it.\nIt is fine.</textarea>',
    );
    await tab.getWordBox('recieve');
    await tab.evaluate(`thread.append('Our new app is called recieve')`);
    const findRecheck = async () => (await getRequests()).find(({ nearby }) => nearby?.includes('Our new app'));
    await expect.poll(findRecheck).toMatchObject({ segments: ['We recieve it.'] });
  });

  test('a hidden tab checks again after a dictionary change only once it is shown', async () => {
    const hiddenTab = await fixture.openPage('<textarea>I liked the kitchn best.</textarea>');
    await hiddenTab.getWordBox('kitchn');
    const shownTab = await fixture.openPage('<textarea>We saw the kitchn today.</textarea>');
    await shownTab.openCard('kitchn');
    await hiddenTab.page.waitForFunction('document.hidden', { polling: 20 });
    const getRequests = await fixture.recordRequests();
    await shownTab.pressButton('Add to dictionary');
    await expect.poll(shownTab.getUnderlinedWords).toEqual([]);
    await shownTab.waitForIdle();
    expect(JSON.stringify(await getRequests())).not.toContain('I liked');
    await hiddenTab.page.bringToFront();
    await expect.poll(hiddenTab.getUnderlinedWords).toEqual([]);
  });

  test.each(['textarea', 'div contenteditable="true"'])(
    'an idle %s runs no timer and sends no request',
    async (tag) => {
      const tab = await fixture.openPage(`<${tag}>This is teh end</${tag.split(' ')[0]}>`);
      await tab.openCard('teh');
      await tab.waitForIdle();
      const getRequests = await fixture.recordRequests();
      const { timerRunCount } = await tab.getSnapshot();
      await sleep(1200);
      expect(timerRunCount).toBeGreaterThan(0);
      expect([(await tab.getSnapshot()).timerRunCount, await getRequests()]).toEqual([timerRunCount, []]);
    },
  );
});
