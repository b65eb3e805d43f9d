// Every field with prose has a checker: Tuzet, or else the browser's own.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';

const TEXT = 'I recieve mail';
const SPANISH = 'Mañana vamos todos juntos a la plaia con los niños porque hace mucho calor.';

describeEachBrowserVersion({}, (fixture, browser) => {
  describe('Tuzet checks', () => {
    test.each([
      ['an input with autofill switched off', `<input autocomplete="chrome-off" value="${TEXT}">`],
      [
        'a monospaced post box',
        `<textarea name="post_body" spellcheck="false" style="font-family: monospace">${TEXT}</textarea>`,
      ],
      [
        'a textarea whose prompt mentions a password',
        `<textarea placeholder="Why do you need a new password?">${TEXT}</textarea>`,
      ],
      ['an input beside a sign-in form', `<input value="${TEXT}"><form><input type="password"></form>`],
      [
        'CodeMirror 5 with spellcheck="true"',
        `<div class="CodeMirror"><div contenteditable="true" spellcheck="true"><pre class="CodeMirror-line">${TEXT}</pre></div></div>`,
      ],
      ['indented HTML source', `<div contenteditable="true">\n      <p>\n        ${TEXT}\n      </p>\n    </div>`],
    ])('%s', async (_, html) => {
      const tab = await fixture.openPage(html);
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    });

    test('every paragraph that is pasted into a block editor', async () => {
      const tab = await fixture.openPage(`<style>#post p { border: 0 }</style>
        <div id="post"><p contenteditable="true"></p></div><div contenteditable="true">It is definately separate.</div>`);
      await tab.evaluate(`{
        post.innerHTML = '<div><p contenteditable="true">${TEXT}</p></div>'.repeat(10);
        post.lastChild.firstChild.focus();
      }`);
      await expect.poll(tab.getUnderlinedWords).toEqual(Array(10).fill('recieve'));
      await tab.applyFix('recieve', 'receive');
      await expect.poll(tab.getUnderlinedWords).toHaveLength(9);
    });

    test.runIf(browser === 'chrome')('and fixes an editor that uses EditContext', async () => {
      const tab =
        await fixture.openPage(`<div id="field" style="white-space: pre-wrap; min-height: 60px; width: 400px"></div><script>
        field.editContext = new EditContext();
        let model = '';
        field.editContext.ontextupdate = ({ updateRangeStart, updateRangeEnd, text, selectionStart }) => {
          field.textContent = model = model.slice(0, updateRangeStart) + text + model.slice(updateRangeEnd);
          getSelection().collapse(field.firstChild, selectionStart);
        };
        document.onselectionchange = () => {
          const { startOffset, endOffset } = getSelection().getRangeAt(0);
          field.editContext.updateSelection(startOffset, endOffset);
        };
      </script>`);
      await tab.page.click('#field');
      await tab.type('I haveto go');
      await tab.applyFix('haveto', 'have to');
      await tab.type(' now');
      expect(await tab.evaluate('[model, field.editContext.text]')).toEqual(['I have to go now', 'I have to go now']);
    });

    test.each([
      [
        'written by a script',
        '<iframe id="frame"></iframe>',
        `page.open(); page.write('<!doctype html><body><p>${TEXT}</p>'); page.close()`,
      ],
      ['left blank', '<iframe id="frame"></iframe>', `page.body.innerHTML = '<p>${TEXT}</p>'`],
      ['given srcdoc', `<iframe id="frame" srcdoc="<p>${TEXT}</p>"></iframe>`, ''],
    ])('and fixes a designMode frame that is %s', async (_, html, script) => {
      const tab = await fixture.openPage(`<style>iframe { width: 500px; height: 300px }</style>${html}`);
      await tab.waitForIdle();
      await tab.evaluate(`{ const page = frame.contentDocument; ${script}; page.designMode = 'on'; }`);
      await tab.page.mouse.click(300, 50);
      await tab.applyFix('recieve', 'receive');
      expect(await tab.evaluate('frame.contentDocument.body.innerHTML')).toBe('<p>I receive mail</p>');
    });
  });

  describe("the browser's checker", () => {
    test('is off only for the field that Tuzet checks', async () => {
      const tab = await fixture.openPage(`<div id="own" contenteditable="true">${TEXT}</div>
        <div id="other" contenteditable="true" role="code"></div>`);
      await tab.getWordBox('recieve');
      expect(await tab.hasNativeSpellcheck('#own')).toBe(false);
      await tab.page.focus('#other');
      await expect.poll(() => tab.hasNativeSpellcheck('#other')).toBe(true);
    });

    test('is on while the page has removed the overlay, which returns with the next key', async () => {
      const tab = await fixture.openPage(`<textarea>${TEXT}</textarea>`);
      await tab.getWordBox('recieve');
      await tab.evaluate(`document.querySelector('[data-tuzet]').remove()`);
      await expect.poll(() => tab.hasNativeSpellcheck()).toBe(true);
      await tab.pressKeys('End', 's');
      await tab.getWordBox('recieve');
      expect(await tab.hasNativeSpellcheck()).toBe(false);
    });

    test.each([
      ['removes the overlay', `document.querySelector('[data-tuzet]')?.remove()`],
      ['resets the attribute', `document.querySelector('textarea').removeAttribute('spellcheck')`],
    ])('stays on, with no loop, where the page always %s', async (_, script) => {
      const tab = await fixture.openPage(`<textarea></textarea><script>
        let mutationCount = 0;
        new MutationObserver(() => { mutationCount++; ${script}; }).observe(document, { subtree: true, childList: true, attributes: true });
      </script>`);
      await tab.type(`${TEXT} `);
      await tab.waitForIdle();
      const mutationCount = await tab.evaluate('mutationCount');
      await sleep(500);
      expect([await tab.evaluate('mutationCount'), await tab.hasNativeSpellcheck()]).toEqual([mutationCount, true]);
    });

    test.each([
      ['fails', { error: 'The disk is full.' }, 'The disk is full.'],
      ['does not answer', { isUnanswered: true }, 'Tuzet did not answer'],
    ])('is on while the worker %s', async (_, fault, message) => {
      const tab = await fixture.openPage('<textarea></textarea>');
      await tab.injectFault(fault);
      await tab.type('I ');
      await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Not checked');
      expect(await tab.hasNativeSpellcheck()).toBe(true);
      await tab.openList();
      expect((await tab.getSnapshot()).panel?.text).toContain(message);
      await tab.injectFault({});
      await tab.type('recieve mail ');
      await tab.getWordBox('recieve');
      await expect.poll(() => tab.hasNativeSpellcheck()).toBe(false);
    });

    test.each([
      [
        'a vertical textarea',
        `<textarea id="field" style="writing-mode: vertical-rl; height: 200px">${TEXT}</textarea>`,
      ],
      [
        'a vertical paragraph',
        `<div id="field" contenteditable="true"><p style="writing-mode: vertical-lr">${TEXT}</p></div>`,
      ],
      ['a rotated field', `<div style="rotate: 10deg; margin: 90px"><textarea id="field">${TEXT}</textarea></div>`],
    ])('is on for %s, where Tuzet draws nothing but still fixes', async (_, html) => {
      const tab = await fixture.openPage(html);
      await tab.waitForOverlay();
      await fixture.session.sendCommand('next-issue');
      await tab.getButton('receive');
      await expect.poll(() => tab.hasNativeSpellcheck('#field')).toBe(true);
      expect(await tab.getUnderlinedWords()).toEqual([]);
      await tab.pressButton('receive');
      await expect.poll(() => tab.evaluate('field.value ?? field.textContent')).toBe('I receive mail');
    });

    test('is on for a field past the length limit, which is reported as not checked', async () => {
      const getRequests = await fixture.recordRequests();
      const tab = await fixture.openPage(`<textarea>${'We saw teh end of it all.\n'.repeat(10_000)}</textarea>`);
      await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Not checked');
      await tab.openList();
      expect((await tab.getSnapshot()).panel?.text).toContain('longer than 250,000 characters');
      expect(await tab.hasNativeSpellcheck()).toBe(true);
      expect(JSON.stringify(await getRequests())).not.toContain('teh');
      await tab.pressKeys('Escape', 'Control+a');
      await tab.type('This is teh end');
      await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
    });
  });

  describe('text in a language that Tuzet lacks', () => {
    test.each([' ', '\n'])(
      'is counted, and is not shown as free of issues, after English and %j',
      async (separator) => {
        const tab = await fixture.openPage(`<textarea>We are leaving early today.${separator}${SPANISH}</textarea>`);
        // A slow first reply is preceded by the badge of a timeout.
        const badge = await tab.waitForSnapshot((snapshot) => snapshot.badge?.text !== '!' && snapshot.badge);
        expect([badge.name, badge.text]).toEqual(['Tuzet: Issues: 0. Words not checked: 14', '?']);
        expect(await tab.hasNativeSpellcheck()).toBe(true);
      },
    );

    test('gets no count on its own, and its list says that it was not checked', async () => {
      const tab = await fixture.openPage(`<textarea>${SPANISH}</textarea>`);
      await tab.waitForOverlay();
      await fixture.session.sendCommand('next-issue');
      await tab.waitForSnapshot(({ panel }) => panel?.name.endsWith('Words not checked: 14'));
      await expect.poll(() => tab.hasNativeSpellcheck()).toBe(true);
      expect((await tab.getSnapshot()).badge).toBeUndefined();
    });
  });
});
