import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { EDITORS, type EditorName } from '../../gallery/catalogue.ts';
import { describeEachBrowser } from '../page/suite.ts';
import type { Tab } from '../page/tab.ts';

const NAMES = (Object.keys(EDITORS) as EditorName[]).filter((name) => EDITORS[name].kind !== 'unread');
const FIELD = '<textarea rows="5"></textarea>';
/** Wider than any field of the gallery. */
const LONG_REPLACEMENT = 'the old mill by the river, past the second bridge and the long row of willows, '
  .repeat(2)
  .concat('at home');
const REPLACEMENTS = [
  { shortcut: 'omw', text: 'on my way' },
  { shortcut: 'thxx', text: 'ta' },
  { shortcut: 'brb', text: 'back soon' },
  { shortcut: 'addr', text: LONG_REPLACEMENT },
];

const typeQuickly = (tab: Tab, text: string) => tab.page.keyboard.type(text, { delay: 30 });

/** Keys that are typed before Tuzet attaches to the field are never corrected. */
async function waitForOverlay(tab: Tab): Promise<Tab> {
  await tab.waitForOverlay();
  return tab;
}

async function expectText(tab: Tab, expected: string): Promise<void> {
  await expect.poll(tab.getText).toBe(expected);
}

describeEachBrowser({}, (fixture, browser) => {
  beforeAll(async () => {
    await fixture.session.sendRequest({ type: 'updateReplacements', added: REPLACEMENTS, removed: [] });
    const preferences = { autocorrect: true, preferredLanguages: ['en', 'kk', 'et'] };
    await fixture.session.sendRequest({ type: 'updatePreferences', preferences });
  });

  test.each(NAMES)('%s: no key is lost or misplaced at 30 ms a key, and Backspace reverts', async (name) => {
    const tab = await waitForOverlay(await fixture.openEditor(name));
    await typeQuickly(tab, 'I am omw becuase it is late, thxx, and brb ');
    const corrected = 'I am on my way because it is late, ta, and';
    await expectText(tab, `${corrected} back soon `);
    await tab.pressKeys('Backspace');
    await expectText(tab, `${corrected} brb `);
    await typeQuickly(tab, 'or brb so');
    await expectText(tab, `${corrected} brb or brb so`);
  });

  test.each([
    ['textarea', ' '],
    ['textarea', '\n'],
    ['contenteditable', ' '],
    ['contenteditable', '\n'],
    ['lexical', ' '],
    ['lexical', '\n'],
    ['slate', ' '],
    ['prosemirror', ' '],
  ] as const)('%s: the view follows the caret when a correction wraps after %j', async (name, terminator) => {
    const tab = await waitForOverlay(await fixture.openEditor(name, `${'line\n'.repeat(12)}We meet`));
    await tab.evaluate(`window.field = document.activeElement;
      field.style.cssText += 'height: 120px; overflow: auto; padding: 0';
      document.head.appendChild(document.createElement('style')).append('p { margin: 0 }')`);
    await tab.pressKeys('Control+End');
    await tab.type(' at');
    await tab.evaluate('field.scrollTop = field.scrollHeight');
    await tab.type(` addr${terminator}`);
    await expect.poll(tab.getText).toContain(LONG_REPLACEMENT);
    await tab.waitForIdle();
    // Only the space below the last line's glyphs may be hidden.
    expect(await tab.evaluate('field.scrollHeight - field.clientHeight - field.scrollTop')).toBeLessThan(8);
  });

  test('a correction that arrives after the user has scrolled away does not scroll back', async () => {
    const tab = await waitForOverlay(await fixture.openEditor('textarea', 'line\n'.repeat(12)));
    await tab.injectFault({ blockedRequestType: 'autocorrect' });
    await tab.pressKeys('Control+End');
    await tab.type('omw ');
    await tab.waitForFrames();
    await tab.evaluate('document.activeElement.scrollTop = 0');
    await tab.injectFault({});
    await expect.poll(tab.getText).toContain('on my way');
    await tab.waitForIdle();
    expect(await tab.evaluate('document.activeElement.scrollTop')).toBe(0);
  });

  test('a correction is marked briefly, and a click on the mark reverts it for good', async () => {
    const tab = await waitForOverlay(await fixture.openPage(FIELD));
    await tab.type('We will recieve it');
    await tab.click(await tab.waitForSnapshot(({ corrections }) => corrections[0]));
    await expectText(tab, 'We will recieve it');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    await tab.type(', and you will recieve it, omw ');
    await expectText(tab, 'We will recieve it, and you will recieve it, on my way ');
    const mark = await tab.waitForSnapshot(({ corrections }) => corrections[0]);
    expect(mark.name).toBe('Change back to “omw”');
    await tab.waitForSnapshot(({ corrections }) => corrections.length === 0);
  });

  test('Backspace deletes once the user has typed on, and undo reverts a correction', async () => {
    const tab = await waitForOverlay(await fixture.openPage(FIELD));
    await tab.type('Omw ');
    await expectText(tab, 'On my way ');
    await tab.type('x');
    await tab.pressKeys('Backspace', 'Backspace');
    await tab.type(', brb ');
    await expectText(tab, 'On my way, back soon ');
    await tab.waitForSnapshot(({ announced }) => announced === 'brb → back soon');
    await tab.pressKeys('Control+z');
    await expectText(tab, 'On my way, brb ');
    await tab.type('brb thxx ');
    await expectText(tab, 'On my way, brb brb ta ');
  });

  test('an undo before the next frame leaves nothing selected', async () => {
    const tab = await waitForOverlay(await fixture.openPage(FIELD));
    await tab.type('I am omw ');
    await tab.page.waitForFunction(`document.querySelector('textarea').value === 'I am on my way '`, { polling: 1 });
    await tab.pressKeys('Control+z');
    await tab.type('now');
    await expectText(tab, 'I am omw now');
  });

  test.each([
    ['бугин ауа райы оте жаксы ', 'бүгін ауа райы өте жақсы '],
    ['Ma tahan oppida, see on vaga hea ', 'Ma tahan õppida, see on väga hea '],
  ])('missing letters are restored in %s', async (typed, expected) => {
    const tab = await waitForOverlay(await fixture.openEditor('slate'));
    await typeQuickly(tab, typed);
    await expectText(tab, expected);
  });

  test('addresses, code, quotations and text that was not typed are left alone', async () => {
    const tab = await waitForOverlay(await fixture.openEditor('textarea', 'We will recieve'));
    await tab.pressKeys('Control+End');
    const typed = ' it at omw.example or becuase.example\n> brb so\nrun `it becuase brb so` ';
    await tab.type(`${typed}omw.`);
    await expectText(tab, `We will recieve${typed}on my way.`);
  });

  test('a shortcut that the page inserts along with a key is not expanded', async () => {
    const tab = await waitForOverlay(
      await fixture.openPage(`<textarea onkeydown="if (event.key === '+') {
      event.preventDefault(); document.execCommand('insertText', false, 'omw '); }"></textarea>`),
    );
    await tab.type('so omwards +thxx ');
    await expectText(tab, 'so omwards omw ta ');
  });

  test('text that the page sets without an event is neither corrected nor reverted at stale offsets', async () => {
    const tab = await waitForOverlay(await fixture.openPage(FIELD));
    const draft = 'Another draft, in another conversation';
    const setDraft = `void (document.querySelector('textarea').value = '${draft}')`;
    await tab.injectFault({ blockedRequestType: 'autocorrect' });
    await tab.type('omw ');
    await tab.evaluate(setDraft);
    await tab.injectFault({});
    await tab.waitForIdle();
    expect(await tab.getText()).toBe(draft);

    await tab.pressKeys('Control+a', 'Backspace');
    await tab.type('brb ');
    const mark = await tab.waitForSnapshot(({ corrections }) => corrections[0]);
    await tab.evaluate(setDraft);
    await tab.click(mark);
    await tab.waitForIdle();
    expect(await tab.getText()).toBe(draft);
  });

  test('a reply that arrives after the site is switched off is dropped', async () => {
    const setEnabled = (enabled: boolean) =>
      fixture.session.sendRequest({ type: 'updateSiteSettings', site: 'localhost', settings: { enabled } });
    onTestFinished(async () => void (await setEnabled(true)));
    const tab = await waitForOverlay(await fixture.openPage(FIELD));
    await tab.injectFault({ autocorrectDelayMs: 4000 });
    await tab.type('omw ');
    await setEnabled(false);
    await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
    const text = await tab.getText();
    await tab.waitForIdle();
    expect(await tab.getText()).toBe(text);
  });

  test('Backspace reverts a correction after an opening quotation mark', async () => {
    const tab = await waitForOverlay(await fixture.openPage(FIELD));
    await tab.type("I said 'omw ");
    await expectText(tab, "I said 'on my way ");
    await tab.pressKeys('Backspace');
    await expectText(tab, "I said 'omw ");
  });

  test.each(['textarea', 'lexical'] as const)('%s: typing inside a text corrects only new words', async (name) => {
    const tab = await waitForOverlay(await fixture.openEditor(name, 'so brb omw now'));
    await tab.pressKeys('Control+End', ...Array(8).fill('ArrowLeft'));
    await typeQuickly(tab, ', thxx and');
    await expectText(tab, 'so brb, ta and omw now');
  });

  test.each([
    '<input type="search">',
    '<textarea autocorrect="off"></textarea>',
    '<label>Your name <input></label>',
    '<input name="billingCity">',
  ])('nothing is corrected in %s', async (markup) => {
    const tab = await waitForOverlay(await fixture.openPage(markup));
    await tab.type('Thier omw ');
    await tab.waitForIdle();
    expect(await tab.evaluate('document.activeElement.value')).toBe('Thier omw ');
  });

  test.each(['keydown', 'keypress'])('Enter during a correction reaches a %s listener that sends', async (type) => {
    const tab = await waitForOverlay(
      await fixture.openPage(`<div contenteditable="true"></div><script>
        const field = document.querySelector('div');
        window.messages = [];
        // Renders a correction late, so that Enter arrives during it.
        field.addEventListener('beforeinput', (event) => {
          if (event.isTrusted || window.isCorrecting) return;
          event.preventDefault();
          window.isCorrecting = true;
          addEventListener('keyup', ({ key }) => key === 'Enter' && (field.textContent = 'on my way\\u00a0'));
        });
        field.addEventListener('${type}', (event) => {
          if (event.keyCode !== 13) return;
          event.preventDefault();
          messages.push(field.textContent.trim());
        });</script>`),
    );
    await tab.type('omw ');
    await tab.page.waitForFunction('window.isCorrecting', { polling: 10 });
    await tab.pressKeys('Enter');
    await expect.poll(() => tab.evaluate('messages')).toEqual([expect.stringMatching(/^(on my way|omw)$/)]);
  });

  test.runIf(browser === 'chrome').each(['textarea', 'lexical', 'draft'] as const)(
    '%s: a composition is neither interrupted nor corrected',
    async (name) => {
      const tab = await waitForOverlay(await fixture.openEditor(name));
      const client = await tab.page.createCDPSession();
      await tab.injectFault({ blockedRequestType: 'autocorrect' });
      await tab.type('so omw ');
      await client.send('Input.imeSetComposition', { text: 'br', selectionStart: 2, selectionEnd: 2 });
      await tab.injectFault({});
      await tab.waitForIdle();
      await client.send('Input.insertText', { text: 'brb' });
      await expectText(tab, 'so omw brb');
      await tab.type(' thxx ');
      await expectText(tab, 'so omw brb ta ');
    },
  );
});
