// Right-click, look-up, glosses, speech, offensive words and conversion.
import { describe, expect, test } from 'vitest';
import { describeEachBrowser } from '../page/suite.ts';

const FIELD = '<textarea>I recieve mail</textarea>';
const MENU_LISTENER = `<script>
  window.menuCount = 0;
  addEventListener('contextmenu', (event) => { menuCount++; event.preventDefault(); });
</script>`;
const VOICES = {
  remote: { name: 'Remote', lang: 'en-US', localService: false },
  foreign: { name: 'Foreign', lang: 'et-EE', localService: true },
  local: { name: 'Local', lang: 'en-GB', localService: true },
};

describeEachBrowser({}, (fixture) => {
  describe('right-click', () => {
    test.each(['textarea', 'lexical', 'tinymce'] as const)(
      'on an underlined word opens its card in %s',
      async (name) => {
        const tab = await fixture.openEditor(name, 'I recieve mail');
        await tab.click(await tab.getWordBox('recieve'), 'right');
        await tab.getButton('Add to dictionary');
        await tab.pressButton('receive');
        await expect.poll(tab.getText).toBe('I receive mail');
      },
    );

    test("leaves the browser's menu to other words and a longer selection", async () => {
      const tab = await fixture.openPage(FIELD + MENU_LISTENER);
      const box = await tab.getWordBox('recieve');
      await tab.click({ ...box, x: box.x + 150 }, 'right');
      await tab.pressKeys('Control+a');
      await tab.click(box, 'right');
      expect([await tab.evaluate('menuCount'), (await tab.getSnapshot()).panel]).toEqual([2, undefined]);
    });
  });

  describe('a selected word', () => {
    test("has an item in the browser's menu", async () => {
      const updateItem = `chrome.contextMenus.update('look-up', {}).then(() => true, () => false)`;
      await expect.poll(() => fixture.session.extensionPage.evaluate(updateItem)).toBe(true);
    });

    test.each(['menu', 'list'])('with no issue gets its alternatives from the %s', async (source) => {
      const tab = await fixture.openPage('<textarea>We like the weather here.</textarea>');
      await tab.page.$eval('textarea', (field) => field.setSelectionRange(12, 19));
      await tab.waitForSnapshot(({ badge }) => badge);
      if (source === 'menu') await fixture.session.sendCommand('look-up');
      else await tab.openList().then(() => tab.pressButton('Check “weather”'));
      await tab.waitForSnapshot(({ panel }) => panel?.name.startsWith('Spelt correctly “weather”'));
      await tab.pressButton('whether');
      await expect.poll(tab.getText).toBe('We like the whether here.');
    });

    test("in the page's own text gets suggestions that are not buttons", async () => {
      const tab = await fixture.openPage('<p id="post">\n        We will recieve it.</p>');
      await tab.waitForIdle();
      await tab.evaluate('getSelection().setBaseAndExtent(post.firstChild, 17, post.firstChild, 24)');
      await fixture.session.sendCommand('look-up');
      await tab.waitForSnapshot(({ panel }) => panel?.name.startsWith('Spelling “recieve”. Suggestions: receive'));
      expect(await tab.getButtonNames()).toEqual(['Close']);
      await tab.pressKeys('Escape');
      await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
    });

    test('in a secret field is not read', async () => {
      const getRequests = await fixture.recordRequests();
      const tab = await fixture.openPage('<input autocomplete="one-time-code" value="recieve">');
      await tab.waitForIdle();
      await tab.pressKeys('Control+a');
      await fixture.session.sendCommand('look-up');
      await tab.waitForIdle();
      expect(JSON.stringify(await getRequests())).not.toContain('recieve');
    });
  });

  describe('the card', () => {
    test('glosses both of two confused words, and marks the letters that change', async () => {
      const tab = await fixture.openPage('<textarea>We do not want to loose the game today.</textarea>');
      await tab.openCard('loose');
      const { panel } = await tab.getSnapshot();
      expect(panel?.text).toContain('loosenot tightloseto mislay, or not win');
      expect(Array.from(panel.html.matchAll(/<mark><span data-text="(.*?)"/g), ([, letters]) => letters)).toEqual([
        'o',
      ]);
    });

    test('reads a suggestion aloud only with a local voice of its language', async () => {
      const tab = await fixture.openPage(FIELD);
      await tab.injectVoices([VOICES.remote, VOICES.foreign]);
      await tab.openCard('recieve');
      expect(await tab.getButtonNames()).not.toContain('Read aloud: receive');
      await tab.injectVoices(Object.values(VOICES));
      await tab.pressButton('Read aloud: receive');
      await expect.poll(async () => (await tab.getSnapshot()).spoken).toEqual(['Local: receive']);
      expect(await tab.getText()).toBe('I recieve mail');
    });

    test('warns of an offensive word, which has the strongest mark', async () => {
      const tab = await fixture.openPage('<textarea>I recieve mail\n</textarea>');
      await tab.getWordBox('recieve');
      await tab.pressKeys('Control+End');
      await tab.type('Kind retards, Aida');
      await tab.getWordBox('retards');
      const { underlines, highlights } = await tab.getSnapshot();
      expect(underlines[1].strokeWidth).toBeGreaterThan(underlines[0].strokeWidth);
      expect([underlines[1].dotted, highlights.map(({ style }) => style)]).toEqual([false, ['offensive']]);
      await tab.openCard('retards');
      expect((await tab.getSnapshot()).panel?.text).toContain('this word may offend');
    });
  });

  describe.each([
    ['Latin letters', 'Salem, qalaisyn?', ['Salem', 'qalaisyn'], ['Сәлем', 'қалайсың'], 'Сәлем, қалайсың?'],
    ['the wrong layout', 'C2ktv 0fkfqcs4', ['C2ktv', '0fkfqcs4'], ['Сәлем', 'қалайсың'], 'Сәлем қалайсың'],
  ])('a Kazakh greeting in %s', (_, typed, words, suggestions, expected) => {
    test('is converted card by card to the end', async () => {
      const tab = await fixture.openPage(`<textarea>${typed}</textarea>`);
      for (const [index, word] of words.entries()) {
        await tab.applyFix(word, suggestions[index]);
        await tab.waitForIdle();
      }
      expect([await tab.getText(), await tab.getUnderlinedWords()]).toEqual([expected, []]);
    });

    test('is converted whole in one click', async () => {
      const tab = await fixture.openPage(`<textarea>${typed}</textarea>`);
      await tab.applyFix(words[1], 'Convert whole message');
      expect(await tab.getText()).toBe(expected);
      await tab.pressButton('Undo');
      await expect.poll(tab.getText).toBe(typed);
    });
  });
});
