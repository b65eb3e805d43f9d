// The card, the list and the preview, by mouse, keyboard and touch.
import { describe, expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';

const FIELD = '<textarea>I recieve mail</textarea>';
const CONTEXTUAL_FIELD = '<textarea>I think its going to rain today.</textarea>';

describeEachBrowserVersion({ pinsSure: true }, (fixture, browser) => {
  describe('actions', () => {
    test('Ignore once hides one occurrence and Ignore all the word, and neither stores anything', async () => {
      const getRequests = await fixture.recordRequests();
      const tab = await fixture.openPage(
        '<textarea>We saw teh cat and teh dog becuase they came. Becuase of that we left.</textarea>',
      );
      await tab.openCard('teh');
      await tab.pressButton('Ignore once');
      await expect.poll(tab.getUnderlinedWords).toEqual(['teh', 'becuase', 'Becuase']);
      await tab.openCard('becuase');
      await tab.pressButton('Ignore all');
      await tab.pressKeys('Control+Home');
      await tab.type('It is becuase of this. ');
      await tab.waitForIdle();
      expect(await tab.getUnderlinedWords()).toEqual(['teh']);
      expect((await getRequests()).filter(({ type }) => !/autocorrect|check|status|injectPanels/.test(type))).toEqual(
        [],
      );
    });

    test.each(['textarea', 'contenteditable', 'lexical'] as const)(
      'Ignore once outlasts an undo in %s',
      async (name) => {
        const draft = 'We will recieve it becuase teh shop is definately open';
        const tab = await fixture.openEditor(name, draft);
        await tab.openCard('becuase');
        await tab.pressButton('Ignore once');
        await fixture.session.sendCommand('fix-all');
        await tab.waitForFix();
        expect(await tab.getText()).toBe('We will receive it becuase the shop is definitely open');
        for (const keys of [[], ['Control+a', 'Backspace']]) {
          await tab.pressKeys(...keys);
          await expect.poll(tab.getText).not.toBe(draft);
          await tab.pressKeys('Control+z');
          await expect.poll(tab.getText).toBe(draft);
          await tab.waitForIdle();
          expect(await tab.getUnderlinedWords()).toEqual(['recieve', 'teh', 'definately']);
        }
      },
    );

    test('the card of a valid word offers Never suggest this in place of Add to dictionary', async () => {
      const getRequests = await fixture.recordRequests();
      const tab = await fixture.openPage('<textarea>We do not want to loose the game today.</textarea>');
      await tab.openCard('loose');
      expect(await tab.getButtonNames()).not.toContain('Add to dictionary');
      await tab.pressButton('Never suggest this');
      await tab.waitForSnapshot(({ underlines }) => underlines.length === 0);
      expect(await getRequests()).toContainEqual({ type: 'dismiss', typed: 'loose', suggestion: 'lose' });
    });

    test('an unknown word is not counted or fixed, and its card leads with Add to dictionary', async () => {
      const tab = await fixture.openPage('<textarea></textarea>');
      await tab.injectFault({ issuePatch: { kind: 'unknown', suggestions: [], sure: false } });
      await tab.type('I recieve mail ');
      await tab.openCard('recieve');
      expect(await tab.getButtonNames()).toEqual([
        'Add to dictionary',
        'Ignore once',
        'Ignore all',
        'All issues',
        'Turn off',
      ]);
      const { badge, underlines } = await tab.getSnapshot();
      expect([badge?.name, underlines[0].dotted]).toEqual(['Tuzet: No issues found', true]);
      await fixture.session.sendCommand('fix-all');
      await tab.waitForSnapshot(({ panel }) => panel?.text.startsWith('No fix is sure'));
    });

    test('a suggestion shows its dictionary form, but is named by itself alone', async () => {
      const tab = await fixture.openPage('<textarea></textarea>');
      await tab.injectFault({ issuePatch: { suggestions: ['received', 'relieves'], lemmas: ['receive', 'relieve'] } });
      await tab.type('I recieve mail ');
      await tab.openCard('recieve');
      expect((await tab.getButtonNames()).slice(0, 2)).toEqual(['received', 'relieves']);
      expect((await tab.getSnapshot()).panel?.text).toContain('receivedreceiverelievesrelieve');
    });

    test('Fix all skips a fix that is not sure', async () => {
      const tab = await fixture.openPage('<textarea></textarea>');
      await tab.injectFault({ issuePatch: { sure: false } });
      await tab.type('We will recieve it.\n');
      await tab.waitForIdle();
      await tab.injectFault({});
      await tab.type('It is definately here.');
      await fixture.session.sendCommand('fix-all');
      await tab.waitForFix();
      expect(await tab.getText()).toBe('We will recieve it.\nIt is definitely here.');
    });

    test('a row of the list scrolls to its word and opens the card', async () => {
      const lines = '\nThis line is fine.'.repeat(30);
      const tab = await fixture.openPage(`<textarea rows="3">This is teh top.${lines}\nWe recieve it.</textarea>`);
      await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
      await tab.openList();
      await tab.pressButton('We recieve it.');
      await tab.getButton('Ignore all');
      await tab.pressButton('receive');
      await expect.poll(tab.getText).toMatch(/^This is teh top.*We receive it.$/s);
    });

    test('Make standard shows its changes first, and applies them only when asked', async () => {
      const tab = await fixture.openEditor('lexical', 'I will see *u* 2moro.');
      await tab.openList();
      await tab.pressButton('Make standard');
      await tab.getButton('Apply');
      expect((await tab.getSnapshot()).panel?.html).toMatch(/<del>[^>]*"2moro".*<ins>[^>]*"tomorrow"/);
      await tab.pressButton('Cancel');
      await tab.waitForSnapshot(({ panel }) => !panel);
      expect(await tab.getText()).toBe('I will see *u* 2moro.');
      await fixture.session.sendCommand('make-standard');
      await tab.pressButton('Apply');
      await expect.poll(tab.getText).toBe('I will see *you* tomorrow.');
    });

    test('Make standard skips a change that is switched off', async () => {
      const tab = await fixture.openPage('<textarea>I will see u 2moro.</textarea>');
      await tab.openList();
      await tab.pressButton('Make standard');
      await tab.pressButton('u → you');
      await tab.pressButton('Apply');
      await expect.poll(tab.getText).toBe('I will see u tomorrow.');
    });

    test.each([
      ['a suggestion', (tab) => tab.openCard('recieve'), 'receive'],
      ['Ignore once', (tab) => tab.openCard('recieve'), 'Ignore once'],
      ['Fix all', (tab) => tab.openList(), 'Fix all'],
    ])('a double click on %s does not reach the page under the panel', async (_, openPanel, name) => {
      const tab = await fixture.openPage(`<textarea rows="1">I recieve mail</textarea><div style="height: 40px"></div>
        <button id="post" style="position: absolute; top: 100px; left: 0; width: 900px; height: 500px">Post</button><script>
          window.events = [];
          for (const type of ['pointerdown', 'mousedown', 'click', 'dblclick']) post.addEventListener(type, () => events.push(type));
        </script>`);
      await openPanel(tab);
      const { x, y } = await tab.getButton(name);
      await tab.page.mouse.click(x + 10, y + 10, { count: 2 });
      await tab.waitForIdle();
      expect(await tab.evaluate('events')).toEqual([]);
      expect(await tab.getText()).toBe(name === 'Ignore once' ? 'I recieve mail' : 'I receive mail');
      await tab.page.mouse.click(x + 10, y + 250);
      expect(await tab.evaluate('events')).toContain('click');
    });
  });

  describe('keyboard', () => {
    test.each(['textarea', 'lexical', 'draft', 'slate', 'ckeditor5', 'tinymce', 'dialog'] as const)(
      'shortcuts cycle through the issues, accept and return in %s',
      async (name) => {
        const tab = await fixture.openEditor(name);
        await tab.type('I think teh cat will recieve it');
        await expect.poll(tab.getUnderlinedWords).toEqual(['teh', 'recieve']);
        await fixture.session.sendCommand('next-issue');
        await expect.poll(tab.getFocusedName).toBe('the');
        await tab.pressKeys('Escape');
        await tab.waitForSnapshot(({ panel }) => !panel);
        await fixture.session.sendCommand('next-issue');
        await expect.poll(tab.getFocusedName).toBe('the');
        await fixture.session.sendCommand('previous-issue');
        await expect.poll(tab.getFocusedName).toBe('receive');
        await tab.pressKeys('Tab', 'ArrowRight', 'Shift+Tab', 'ArrowLeft', ' ');
        await tab.waitForFix();
        await tab.type(' now');
        await expect.poll(tab.getText).toBe('I think teh cat will receive it now');
      },
    );

    test('Next continues after the issue that was fixed or ignored', async () => {
      const tab = await fixture.openEditor(
        'textarea',
        'I think teh cat will recieve it becuase it is definately hungry.',
      );
      await tab.waitForOverlay();
      const goToNext = async (expected: string) => {
        await fixture.session.sendCommand('next-issue');
        await expect.poll(tab.getFocusedName).toBe(expected);
      };
      await goToNext('the');
      await goToNext('receive');
      await tab.pressKeys('Enter');
      await tab.waitForFix();
      await goToNext('because');
      await tab.pressButton('Ignore once');
      await goToNext('definitely');
      await goToNext('the');
    });

    test('Next scrolls a word out from under a sticky header', async () => {
      const tab =
        await fixture.openPage(`<header style="position: fixed; inset: 0 0 auto; height: 90px; background: navy"></header>
        <textarea rows="12" style="margin: 900px 0">I recieve mail</textarea>`);
      await tab.getWordBox('recieve');
      await tab.evaluate('scrollTo(0, 900)');
      await expect.poll(tab.getUnderlinedWords).toEqual([]);
      await fixture.session.sendCommand('next-issue');
      expect((await tab.getWordBox('recieve')).y).toBeGreaterThan(90);
      await tab.getButton('receive');
    });

    test('image emoji stay, and the Enter that accepts a fix does not send the message', async () => {
      const tab = await fixture.openEditor('chat', 'Hi ☺ we will recieve☺ it ☺');
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
      await fixture.session.sendCommand('next-issue');
      await tab.getButton('receive');
      await tab.page.keyboard.down('Enter');
      await tab.waitForFix();
      // A held key repeats.
      await tab.page.keyboard.down('Enter');
      await tab.page.keyboard.up('Enter');
      expect(await tab.getText()).toBe('Hi ☺ we will receive☺ it ☺');
      await tab.pressKeys('Enter');
      expect(await tab.evaluate(`document.querySelector('ul').textContent`)).toBe('Hi ☺ we will receive☺ it ☺');
    });

    test('typing closes a card that was opened by a click', async () => {
      const tab = await fixture.openPage(FIELD);
      await tab.openCard('recieve');
      await tab.pressKeys('End');
      await tab.type('!');
      await tab.waitForSnapshot(({ panel }) => !panel);
      expect(await tab.getText()).toBe('I recieve mail!');
    });
  });

  describe('accessibility', () => {
    test('the live region announces the issue and its suggestions', async () => {
      const tab = await fixture.openPage(FIELD);
      await tab.openCard('recieve');
      const { announced, panel } = await tab.getSnapshot();
      expect(announced).toMatch(/^Spelling “recieve”\. Suggestions: receive/);
      expect(panel?.name).toBe(announced);
    });

    // Firefox's automation has no accessibility tree, and emulates neither touch screens nor these preferences.
    if (browser !== 'chrome') return;

    test('the accessibility tree holds the text of a card', async () => {
      const tab = await fixture.openPage(CONTEXTUAL_FIELD);
      await tab.openCard('its');
      const { nodes } = await (await tab.page.createCDPSession()).send('Accessibility.getFullAXTree');
      const entries = nodes.map(({ role, name }) => `${role?.value}: ${name?.value}`);
      expect(entries).toContain("button: it's");
      expect(entries).toContain('StaticText: Ignore once');
    });

    test('a tap opens the card, whose buttons suit a finger', async () => {
      const tab = await fixture.openPage(FIELD);
      const client = await tab.page.createCDPSession();
      await client.send('Emulation.setTouchEmulationEnabled', { enabled: true });
      const tapBox = ({ x, y, width, height }) => tab.page.touchscreen.tap(x + width / 2, y + height / 2);
      await tapBox(await tab.getWordBox('recieve'));
      const button = await tab.getButton('receive');
      expect(button.height).toBeGreaterThanOrEqual(44);
      await tapBox(button);
      await expect.poll(tab.getText).toBe('I receive mail');
    });

    test('forced colours and reduced motion are followed', async () => {
      const tab = await fixture.openPage(`<a href="/">link</a>${FIELD}`);
      const features = [
        { name: 'forced-colors', value: 'active' },
        { name: 'prefers-reduced-motion', value: 'reduce' },
      ];
      await (await tab.page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
      await tab.openCard('recieve');
      const { underlines, panel } = await tab.getSnapshot();
      expect(underlines[0].stroke).toBe(await tab.evaluate('getComputedStyle(document.links[0]).color'));
      expect(panel?.animated).toBe(false);
    });
  });
});
