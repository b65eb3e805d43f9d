// A fix never loses or damages text, and leaves nothing of Tuzet's in the page's markup.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';

const DRAFT = 'We will recieve it.\nThis line must stay.\nIt is definately here, and we will recieve more.';
const FIXED_DRAFT = DRAFT.replaceAll('recieve', 'receive').replace('definately', 'definitely');
/** Makes each step take at least 40 ms, so that input arrives before the last one on any machine. */
const SLOW_INPUT_SCRIPT = `addEventListener('beforeinput', () => {
  for (const start = Date.now(); Date.now() - start < 40; );
}, true)`;

describeEachBrowserVersion({ pinsSure: true }, (fixture, browser) => {
  describe('undo', () => {
    test.each(['textarea', 'react', 'contenteditable', 'lexical'] as const)(
      'undo and redo of Fix all restore the caret with nothing selected in %s',
      async (name) => {
        const tab = await fixture.openEditor(name, DRAFT);
        await tab.pressKeys('Control+Home', 'ArrowDown', 'End');
        await expect.poll(tab.getUnderlinedWords).toHaveLength(3);
        await fixture.session.sendCommand('fix-all');
        await tab.waitForFix();
        await tab.pressKeys('Control+z');
        await expect.poll(tab.getText).toBe(DRAFT);
        await tab.pressKeys('Control+Shift+Z');
        await expect.poll(tab.getText).toBe(FIXED_DRAFT);
        await tab.pressKeys('Control+z');
        await expect.poll(tab.getText).toBe(DRAFT);
        await tab.type('!');
        await expect.poll(tab.getText).toBe(DRAFT.replace('stay.', 'stay.!'));
      },
    );

    test('a key right after the undo of Change all erases nothing', async () => {
      const tab = await fixture.openEditor('textarea', DRAFT);
      await tab.applyFix('recieve', 'Change all');
      await tab.pressKeys('Control+z', '!');
      expect(await tab.getText()).toBe(`${DRAFT}!`);
    });

    test("an undo from the page's toolbar leaves nothing selected", async () => {
      const tab = await fixture.openEditor('textarea', 'I recieve mail');
      await tab.applyFix('recieve', 'receive');
      await tab.evaluate(`document.execCommand('undo')`);
      await tab.type('!');
      expect(await tab.getText()).toBe('I recieve mail!');
    });
  });

  describe('Fix all', () => {
    test('retypes only the fixed words, however far apart they are', async () => {
      const draft = `We will recieve it.\n${'This line must stay as it is.\n'.repeat(2000)}It is definately here.`;
      const tab = await fixture.openPage(`<textarea oninput="inserted.push(event.data)">${draft}</textarea>
        <script>window.inserted = []</script>`);
      await tab.waitForOverlay();
      await fixture.session.sendCommand('fix-all');
      await tab.waitForFix();
      expect(await tab.evaluate('inserted')).toEqual(['definitely', 'receive']);
    });

    test.each(['textarea', 'contenteditable', 'lexical', 'prosemirror', 'slate', 'draft', 'ckeditor5'] as const)(
      'keys pressed meanwhile go to the caret, and the notice counts the changes, in %s',
      async (name) => {
        const lineCount = 120;
        const draft = Array(lineCount).fill('We haveto be on time.').join('\n');
        const tab = await fixture.openEditor(name, draft);
        await tab.pressKeys('Control+End');
        await tab.waitForSnapshot(({ badge }) => badge?.name === `Tuzet: Issues: ${lineCount}`);
        await tab.evaluate(SLOW_INPUT_SCRIPT);
        await fixture.session.sendCommand('fix-all');
        await tab.page.waitForFunction(`editor.text().includes('have to')`, { polling: 10 });
        await tab.pressKeys('Backspace', 'x', 'y');
        const { text: notice } = await tab.waitForSnapshot(({ panel }) => panel);
        await expect.poll(tab.getText).toContain('xy');
        const text = await tab.getText();
        expect(text.replaceAll('have to', 'haveto')).toBe(`${draft.slice(0, -1)}xy`);
        expect(notice).toMatch(`Changes made: ${text.split('have to').length - 1} of ${lineCount}. Tuzet stopped`);
      },
    );

    test('a paste meanwhile goes to the caret in Slate', async () => {
      const draft = Array(60).fill('We haveto be on time.').join('\n');
      const source = await fixture.openPage('<textarea>XY</textarea>');
      await source.pressKeys('Control+a', 'Control+c');
      const tab = await fixture.openEditor('slate', draft);
      await tab.pressKeys('Control+End');
      await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Issues: 60');
      await tab.evaluate(SLOW_INPUT_SCRIPT);
      await fixture.session.sendCommand('fix-all');
      await tab.page.waitForFunction(`editor.text().includes('have to')`, { polling: 10 });
      await tab.pressKeys('Control+v');
      await expect.poll(tab.getText).toContain('XY');
      expect((await tab.getText()).replaceAll('have to', 'haveto')).toBe(`${draft}XY`);
    });

    test.runIf(browser === 'chrome').each([1, 2, 3, 4])(
      'a composition that starts before render %i of Slate goes to the caret',
      async (renderNumber) => {
        const draft = Array(8).fill('We haveto be on time.').join('\n');
        const tab = await fixture.openEditor('slate', draft);
        await tab.pressKeys('Control+End');
        await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Issues: 8');
        const client = await tab.page.createCDPSession();
        const blocked = new Promise((resolve) => tab.page.on('console', (log) => log.text() === 'block' && resolve(0)));
        // React schedules a render with `postMessage`. Input that is queued meanwhile runs ahead of it.
        await tab.evaluate(`{
          const { postMessage } = MessagePort.prototype;
          let count = 0;
          MessagePort.prototype.postMessage = function (message) {
            if (++count === ${renderNumber}) {
              console.log('block');
              for (const start = Date.now(); Date.now() - start < 150; );
            }
            postMessage.call(this, message);
          };
        }`);
        await fixture.session.sendCommand('fix-all');
        await blocked;
        await client.send('Input.imeSetComposition', { text: 'x', selectionStart: 1, selectionEnd: 1 });
        await client.send('Input.insertText', { text: 'XY' });
        await expect.poll(tab.getText).toContain('XY');
        await tab.waitForIdle();
        expect((await tab.getText()).replaceAll('have to', 'haveto')).toBe(`${draft}XY`);
      },
    );

    test.each(['textarea', 'div contenteditable="true" style="white-space: pre-wrap"'])(
      'leaves fenced and indented code alone in a %s',
      async (tag) => {
        const code = '~~~ sh\nwe recieve it\n~~~\n\n    recieve = 1\n\n- ```\n  we recieve it\n  ```\n\n';
        const prose = 'Notes\n~~~~~\n\n1. One thing\n\n    and we recieve it\n\n\tWe will recieve it.';
        const tab = await fixture.openPage(`<${tag} id="field">${code}${prose}</${tag.split(' ')[0]}>`);
        await tab.waitForSnapshot(({ badge }) => badge);
        await fixture.session.sendCommand('fix-all');
        await tab.waitForFix();
        expect(await tab.evaluate('field.value ?? field.textContent')).toBe(
          code + prose.replaceAll('recieve', 'receive'),
        );
      },
    );

    test('leaves a fence alone whose lines are paragraphs of a rich editor', async () => {
      const tab = await fixture.openEditor('lexical', '~~~\nwe recieve it\n~~~\nIt is definately here.');
      await expect.poll(tab.getUnderlinedWords).toEqual(['definately']);
    });
  });

  describe('a concurrent change by the page', () => {
    test('in other paragraphs does not prevent a fix', async () => {
      const tab = await fixture.openPage(`<div contenteditable="true"><p id="above">0</p><p id="own">I recieve mail</p>
        <p id="below">0</p></div><script>
          let count = 0;
          setInterval(() => { above.textContent = below.textContent = 'Seen ' + 7 ** (count++ % 5); }, 30);
        </script>`);
      await tab.openCard('recieve');
      await tab.page.waitForFunction(`count > ${await tab.evaluate('count')}`, { polling: 10 });
      await tab.pressButton('receive');
      await tab.waitForFix();
      expect(await tab.evaluate('own.textContent')).toBe('I receive mail');
    });

    test('of the word itself is reported, and its text is kept', async () => {
      const tab = await fixture.openPage('<textarea>I recieve mail</textarea>');
      await tab.openCard('recieve');
      await tab.evaluate(`document.activeElement.value = 'Another draft altogether'`);
      await tab.pressButton('receive');
      await tab.waitForSnapshot(({ panel }) => panel?.text.startsWith('The text has changed'));
      expect(await tab.getText()).toBe('Another draft altogether');
    });
  });

  test.each([
    ['an editor that refuses', 'onbeforeinput="event.preventDefault()"', 'This editor did not accept'],
    ['an editor that alters it', `oninput="value = value.replace('have to', 'HAVE')"`, 'This editor did not accept'],
    ['a full field', 'maxlength="16"', 'a limit of 16 characters'],
  ])('a fix that fails in %s is reported, with the text intact', async (_, attribute, notice) => {
    const tab = await fixture.openPage(`<textarea ${attribute}>I haveto go home</textarea>`);
    await tab.openCard('haveto');
    await tab.pressButton('have to');
    await expect.poll(async () => (await tab.getSnapshot()).panel?.text).toContain(notice);
    expect(await tab.getText()).toBe('I haveto go home');
  });

  describe("the page's markup", () => {
    test('React 18 hydrates the whole document after typing has begun, and keeps the draft', async () => {
      for (const [path, file] of [
        ['/react.js', 'react-18/umd/react.production.min.js'],
        ['/react-dom.js', 'react-dom-18/umd/react-dom.production.min.js'],
      ]) {
        fixture.serveScript(path, readFileSync(`node_modules/${file}`, 'utf8'));
      }
      const tab = await fixture.openPage(
        '<script src="/react.js"></script><script src="/react-dom.js"></script><body><textarea></textarea></body>',
      );
      await tab.type('We will recieve it ');
      await tab.openCard('recieve');
      const errors = await tab.evaluate(`new Promise((resolve) => {
        const h = React.createElement;
        const errors = [];
        function App() {
          React.useEffect(() => void setTimeout(resolve, 0, errors));
          return h('html', { lang: 'en' }, h('head'), h('body', null, h('textarea')));
        }
        ReactDOM.hydrateRoot(document, h(App), { onRecoverableError: ({ message }) => errors.push(message) });
      })`);
      expect([errors, await tab.getText()]).toEqual([[], 'We will recieve it ']);
      await tab.pressButton('receive');
      await expect.poll(tab.getText).toBe('We will receive it ');
    });

    test.each(['', ' spellcheck="true"'])('an in-place editor saves its paragraph as <p%s>', async (attribute) => {
      const markup = `<p contenteditable="true"${attribute}>I recieve mail</p>`;
      const tab = await fixture.openPage(`<div id="region">${markup}</div>
        <button style="margin-top: 40px" onclick="window.saved = region.innerHTML">Save</button>`);
      await tab.getWordBox('recieve');
      expect(await tab.hasNativeSpellcheck('p')).toBe(false);
      // An automatic save may come while the paragraph has the focus.
      if (!attribute) expect(await tab.evaluate('region.innerHTML')).toBe(markup);
      await tab.page.click('button');
      expect(await tab.evaluate('saved')).toBe(markup);
    });
  });
});
