// What Tuzet reads of a page, and what a page can learn of Tuzet.
import { describe, expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';

const SECRET = 'we recieve it';
const createInput = (attributes: string) => `<input ${attributes} value="${SECRET}">`;
const createTextarea = (attributes: string) => `<textarea ${attributes}>${SECRET}</textarea>`;

const UNREAD_FIELDS = [
  ...[
    'autocomplete="cc-number"',
    'autocomplete="one-time-code"',
    'autocomplete="section-a current-password"',
    'autocomplete="street-address"',
    'name="cardNumber"',
    'id="user_pass"',
    'placeholder="Verification code"',
    'aria-label="Access key"',
    'title="Mot de passe"',
    'inputmode="numeric"',
    'type="email"',
    'style="-webkit-text-security: disc"',
    'spellcheck="false"',
    'readonly',
  ].map(createInput),
  `<label>Passwort ${createInput('')}</label>`,
  `${createInput('aria-labelledby="first second"')}<span id="first">Your</span><span id="second">password</span>`,
  `<div>Құпия сөз</div><div>${createInput('')}</div>`,
  `<form spellcheck="false">${createInput('')}</form>`,
  `<label>Enter your secret recovery phrase here ${createTextarea('')}</label>`,
  createTextarea('placeholder="Paste your private key"'),
  createTextarea('name="mnemonic"'),
  createTextarea('aria-label="Password"'),
  createTextarea('spellcheck="false" style="font-family: monospace"'),
  createTextarea('spellcheck="false" style="font-family: monospace" aria-label="Request body (JSON)"'),
  `<div spellcheck="false">${createTextarea('style="font-family: monospace"')}</div>`,
  `<div class="monaco-editor">${createTextarea('')}</div>`,
  `<pre contenteditable="true">${SECRET}</pre>`,
  `<div contenteditable="true" aria-label="Seed phrase">${SECRET}</div>`,
];

/** Each has a password input, and a script that reveals its value in another input, which gets the focus. */
const SHOW_BUTTONS = {
  'changes its type': ['<input type="password">', `password.type = 'text'; shown = password`],
  'replaces it': ['<span><input type="password"></span>', 'password.replaceWith(shown)'],
  'replaces its wrappers': [
    '<div id="outer"><div><div><input type="password"></div></div></div>',
    `outer.innerHTML = '<div><div></div></div>'; outer.firstChild.firstChild.append(shown)`,
  ],
  'shows a hidden twin': [
    '<div><p><input type="password"></p><p><input id="twin" hidden></p></div>',
    'password.hidden = true; shown = twin; twin.hidden = false',
  ],
  'adds a twin beside it': ['<div><input type="password"></div>', 'password.after(shown)'],
};

describeEachBrowserVersion({}, (fixture) => {
  describe('reading', () => {
    test('secrets, personal data and code are never read', async () => {
      const getRequests = await fixture.recordRequests();
      const fields = UNREAD_FIELDS.map((field) => `<section style="zoom: 0.3">${field}</section>`).join('');
      const tab = await fixture.openPage(
        `<textarea>This is teh start</textarea>${fields}<input value="It is definately over">`,
      );
      await tab.getWordBox('teh');
      await tab.pressKeys(...Array(UNREAD_FIELDS.length + 1).fill('Tab'));
      await tab.getWordBox('definately');
      expect((await tab.getSnapshot()).overlayCount).toBe(2);
      expect(JSON.stringify(await getRequests())).not.toContain('recieve');
    });

    test.each(Object.entries(SHOW_BUTTONS))(
      'a password stays unread after a Show button %s',
      async (_, [html, script]) => {
        const getRequests = await fixture.recordRequests();
        const tab =
          await fixture.openPage(`<input id="subject" value="This is teh subject"><hr>${html}<button>Show</button>
        <script>document.querySelector('button').onclick = () => {
          const password = document.querySelector('[type=password]');
          let shown = document.createElement('input');
          ${script};
          shown.value = password.value;
          shown.focus();
        }</script>`);
        await tab.getWordBox('teh');
        await tab.page.type('[type=password]', 'we recieve ');
        await tab.page.click('button');
        await tab.type('becuase ');
        await tab.waitForIdle();
        expect(await tab.evaluate('document.activeElement.type + document.activeElement.value.length')).toBe('text19');
        expect(await tab.getUnderlinedWords()).toEqual(['teh']);
        expect(JSON.stringify(await getRequests())).not.toMatch(/recieve|becuase/);
      },
    );

    test('an input that is reused for a password is released', async () => {
      const tab = await fixture.openPage('<input id="a" value="This is teh end">');
      await tab.getWordBox('teh');
      await tab.evaluate(`a.type = 'password'`);
      await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
    });

    test('the visible thread is sent as context, but no hidden text and no other field', async () => {
      const getRequests = await fixture.recordRequests();
      const tab = await fixture.openPage(`<p>A thread about <b>corpora</b></p><p hidden>unseen</p>
        <textarea lang="en-GB">This is teh end</textarea><p>A later post</p><div contenteditable="true">private</div>`);
      await tab.getWordBox('teh');
      const request = (await getRequests()).find(({ type }) => type === 'check');
      expect(request).toMatchObject({ segments: ['This is teh end'], pageLanguage: 'en-GB' });
      expect(request.nearby.replace(/\s+/g, ' ').trim()).toBe('A thread about corpora A later post');
    });
  });

  describe('what a page can learn', () => {
    test('the page is the same whether or not a word has an issue', async () => {
      const observePage = async (word: string, summary: string) => {
        const tab = await fixture.openPage(`<textarea style="font-family: monospace">we ${word} it</textarea>`);
        await tab.waitForSnapshot(({ badge }) => badge?.name.endsWith(summary));
        return tab.page.evaluate((typedWord) => {
          const hits = [];
          for (let y = 20; y < 120; y += 3) {
            for (let x = 20; x < 520; x += 3) hits.push(document.elementFromPoint(x, y)?.localName);
          }
          const { outerHTML, scrollWidth, scrollHeight } = document.documentElement;
          const { shadowRoot, textContent } = document.querySelector<HTMLElement>('[data-tuzet]');
          const html = outerHTML.replace(typedWord, '');
          return [hits.join(), html, scrollWidth, scrollHeight, CSS.highlights.size, shadowRoot, textContent];
        }, word);
      };
      expect(await observePage('recieve', 'Issues: 1')).toEqual(await observePage('receive', 'No issues found'));
    });

    test('window.find finds no text of the count, the card, the list or the live region', async () => {
      const tab = await fixture.openPage('<textarea>I recieve mail</textarea><p>visible</p>');
      const findTexts = () =>
        tab.evaluate(`['visible', 'receive', 'Spelling', 'Issues', 'Ignore', '1'].filter((text) => {
          getSelection().removeAllRanges();
          return window.find(text, false, false, true);
        })`);
      await tab.openCard('recieve');
      expect(await findTexts()).toEqual(['visible']);
      await tab.page.focus('textarea');
      await tab.pressKeys('Escape');
      await tab.openList();
      expect(await findTexts()).toEqual(['visible']);
    });

    test('synthetic events open no card and press no button', async () => {
      const getRequests = await fixture.recordRequests();
      const tab = await fixture.openPage('<textarea>I recieve mail</textarea>');
      const dispatchEvents = (selector: string, { x, y }) =>
        tab.evaluate(`for (const target of document.querySelectorAll('${selector}')) {
          const init = { bubbles: true, composed: true, clientX: ${x + 9}, clientY: ${y + 6}, detail: 1, key: 'Enter' };
          for (const type of ['pointerdown', 'mousedown', 'mouseup', 'click']) target.dispatchEvent(new PointerEvent(type, init));
          target.dispatchEvent(new KeyboardEvent('keydown', init));
          postMessage({ type: 'addWord', word: 'recieve' }, '*');
        }`);
      await dispatchEvents('textarea', await tab.getWordBox('recieve'));
      expect((await tab.getSnapshot()).panel).toBeUndefined();
      await tab.openCard('recieve');
      await dispatchEvents('[data-tuzet]', await tab.getButton('Add to dictionary'));
      await tab.applyFix('recieve', 'receive');
      expect((await getRequests()).map(({ type }) => type)).not.toContain('addWord');
    });
  });
});
