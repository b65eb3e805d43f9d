// The page's colours, highlights, the ways to turn Tuzet off, the interface language, and axe's rules.
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { enterState, INTERFACE_STATES } from '../page/interface-states.ts';
import { describeEachBrowser } from '../page/suite.ts';

const STYLES = ['styles', 'panel'].map((name) => readFileSync(`src/editor/ui/${name}.css`, 'utf8')).join('');
const FIELD = '<textarea>I recieve mail</textarea>';

describeEachBrowser({ pinsSure: true }, (fixture, browser) => {
  test.each([
    ['light', ''],
    ['dark', 'body, textarea { background: oklch(0.2 0.03 250); color: white }'],
    ['dark', 'body { background: #111 }'],
    ['dark', ':root { color-scheme: dark }'],
    ['dark', 'body { background: linear-gradient(#000, #123) } textarea { background: #fff1; color: #eee }'],
  ])('the card is %s on a page with "%s"', async (expected, styles) => {
    const tab = await fixture.openPage(`<style>${styles}</style>${FIELD}`);
    await tab.openCard('recieve');
    expect((await tab.getSnapshot()).panel?.colourScheme).toBe(expected);
  });

  test('a word is highlighted under the pointer and while its card is open', async () => {
    const tab = await fixture.openPage('<textarea>I think teh cat will recieve it</textarea>');
    const getHighlightedWords = async () => {
      const { highlights, underlines } = await tab.getSnapshot();
      return highlights.map(({ x }) => underlines.find((underline) => Math.abs(underline.x - x) < 3)?.word);
    };
    const { x, y } = await tab.getWordBox('recieve');
    await tab.page.mouse.move(x + 9, y + 5);
    await expect.poll(getHighlightedWords).toEqual(['recieve']);
    await tab.openCard('teh');
    await tab.page.mouse.move(700, 500);
    await expect.poll(getHighlightedWords).toEqual(['teh']);
    await tab.pressKeys('Escape');
    await expect.poll(getHighlightedWords).toEqual([]);
  });

  test('the card names Tuzet, and offers Change all only for a repeated word', async () => {
    const tab = await fixture.openPage('<textarea>I think teh cat will recieve teh fish</textarea>');
    await tab.openCard('recieve');
    expect((await tab.getSnapshot()).panel?.text).toContain('Tuzet');
    expect(await tab.getButtonNames()).not.toContain('Change all');
    await tab.openCard('teh');
    expect(await tab.getButtonNames()).toContain('Change all');
  });

  describe('turning off', () => {
    test('for a field leaves other fields checked, until a word in it is looked up', async () => {
      const tab = await fixture.openPage(`${FIELD}<input value="This is teh end">`);
      await tab.openCard('recieve');
      await tab.pressButton('Turn off');
      await tab.pressButton('Turn off for this field');
      await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
      await tab.page.focus('input');
      await tab.getWordBox('teh');
      await tab.page.focus('textarea');
      await tab.waitForIdle();
      expect([await tab.getUnderlinedWords(), await tab.hasNativeSpellcheck()]).toEqual([['teh'], true]);
      await fixture.session.sendCommand('look-up');
      await tab.getWordBox('recieve');
    });

    test('on a site lasts over a reload', async () => {
      const settings = { type: 'updateSiteSettings', site: 'localhost', settings: { enabled: true } };
      onTestFinished(async () => void (await fixture.session.sendRequest(settings)));
      const tab = await fixture.openPage(FIELD);
      await tab.openList();
      await tab.pressButton('Turn off');
      await tab.pressButton('Turn off on this site');
      await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
      await tab.page.reload();
      await tab.page.focus('textarea');
      await tab.waitForIdle();
      expect((await tab.getSnapshot()).overlayCount).toBe(0);
    });
  });

  test('an open page follows the chosen interface language', async () => {
    const setLanguage = (interfaceLanguage: string | null) =>
      fixture.session.sendRequest({ type: 'updatePreferences', preferences: { interfaceLanguage } });
    onTestFinished(async () => void (await setLanguage(null)));
    const tab = await fixture.openPage(FIELD);
    await tab.getWordBox('recieve');
    await setLanguage('kk');
    await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Қателер: 1');
    await tab.openCard('recieve');
    expect(await tab.getButtonNames()).toContain('Сөздікке қосу');
  });

  test('every state fits a narrow window, and axe finds nothing in it, light or dark', async () => {
    const panels: [name: string, html: string][] = [];
    for (const [name, state] of Object.entries(INTERFACE_STATES)) {
      const tab = await fixture.openPage('<textarea rows="7" style="width: 260px"></textarea>');
      await tab.page.setViewport({ width: 340, height: 640 });
      await enterState(tab, fixture.session, state);
      // A list that has grown is positioned in the next frame.
      await tab.waitForFrames();
      const { x, y, width, height, html } = await tab.waitForSnapshot(({ panel }) => panel);
      expect([name, x >= 0 && y >= 0 && x + width <= 340 && y + height <= 640]).toEqual([name, true]);
      panels.push([name, html]);
      await fixture.closeTabs();
    }

    // axe can enter no closed root and reads no generated content, so it gets open copies with text nodes.
    const copy = await fixture.openPage('<main><h1>Copy</h1><div id="host"></div></main>');
    await copy.evaluate(`${axe.source}; void host.attachShadow({ mode: 'open' })`);
    for (const scheme of ['light', 'dark']) {
      for (const [name, panel] of panels) {
        const html = `${panel.replace(/ data-text="([^"]*)">/g, '>$1').replace('color-scheme: light', `color-scheme: ${scheme}`)}
          <style>${STYLES} .panel { animation: none }</style>`;
        const result = await copy.evaluate(`host.shadowRoot.innerHTML = ${JSON.stringify(html)};
          host.shadowRoot.querySelector('[popover]').showPopover();
          axe.run(host, { rules: { 'target-size': { enabled: true } } }).then(({ violations, passes }) => ({
            violations: violations.map(({ id, nodes }) => id + nodes[0].html + nodes[0].failureSummary),
            hasCheckedContrast: passes.some(({ id }) => id === 'color-contrast'),
          }))`);
        expect([name, scheme, result]).toEqual([name, scheme, { violations: [], hasCheckedContrast: true }]);
      }
    }
  });

  // Firefox's automation does not emulate a touch screen.
  test.runIf(browser === 'chrome')('taps review the list, and the field keeps the focus', async () => {
    const tab = await fixture.openPage('<textarea>I think teh cat will recieve it</textarea>');
    await (await tab.page.createCDPSession()).send('Emulation.setTouchEmulationEnabled', { enabled: true });
    const tapBox = ({ x, y, width, height }) => tab.page.touchscreen.tap(x + width / 2, y + height / 2);
    await tapBox(await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Issues: 2' && badge));
    const button = await tab.getButton('receive');
    expect(button.height).toBeGreaterThanOrEqual(44);
    await tapBox(button);
    await tab.waitForSnapshot(({ panel }) => panel?.name === 'Issues: 1');
    expect(await tab.getText()).toBe('I think teh cat will receive it');
    expect(await tab.evaluate('document.activeElement.localName')).toBe('textarea');
  });
});
