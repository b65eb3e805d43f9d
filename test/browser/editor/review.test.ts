// The list: one click or key for each issue, the preview of Fix all, and Undo.
import { describe, expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';
import type { Box, Tab } from '../page/tab.ts';

const DRAFT = 'I think teh cat will recieve it becuase it is definately hungry.';
const FIXED_DRAFT = 'I think the cat will receive it because it is definitely hungry.';
const LONG_DRAFT = 'We will recieve it.\n'.repeat(70);

const boxesOverlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const countHighlights = (tab: Tab, style: string) => async () =>
  (await tab.getSnapshot()).highlights.filter((highlight) => highlight.style === style).length;

async function openList(tab: Tab, issueCount: number): Promise<void> {
  await tab.waitForSnapshot(({ badge }) => badge?.name === `Tuzet: Issues: ${issueCount}`);
  await tab.openList();
}

async function pressWhenFocused(tab: Tab, name: string, ...keys: string[]): Promise<void> {
  await expect.poll(tab.getFocusedName).toBe(name);
  await tab.pressKeys(...keys);
}

describeEachBrowserVersion({ pinsSure: true }, (fixture) => {
  /** Returns once the underlines show a reply that differs in every issue. */
  async function recheckWithOtherReply(tab: Tab): Promise<void> {
    await tab.injectFault({ issuePatch: { offensive: true } });
    await fixture.session.notifyActiveTabs({ type: 'changed' });
    await tab.waitForSnapshot(({ underlines }) => underlines.filter(({ strokeWidth }) => strokeWidth > 2).length === 4);
  }

  describe('one issue at a time', () => {
    test.each([
      ['beside', ''],
      ['above', 'width: 920px; margin-top: 560px'],
    ])('%s the field, one click fixes a row and brings the next under the pointer', async (_, style) => {
      const tab = await fixture.openPage(`<textarea style="${style}">${DRAFT}</textarea>`);
      await openList(tab, 4);
      expect(await tab.getButtonNames()).toContain('I think teh cat will recieve it…');
      const { x, y } = await tab.getButton('the');
      for (const [index, name] of ['the', 'receive', 'because', 'definitely'].entries()) {
        await expect.poll(tab.getFocusedName).toBe(name);
        expect(await tab.getButton(name)).toMatchObject({ x, y });
        // Each at another point, so that no two clicks make a double click.
        await tab.page.mouse.click(x + 8 + 12 * index, y + 14);
      }
      await tab.waitForSnapshot(({ panel }) => panel?.name === 'No issues found');
      expect(await tab.getText()).toBe(FIXED_DRAFT);
    });

    test.each(['the', 'Fix all'])(
      'a click on "%s" is not lost if a reply arrives while it is pressed',
      async (name) => {
        const tab = await fixture.openPage(`<textarea>${DRAFT}</textarea>`);
        await openList(tab, 4);
        await tab.pressMouseButton(await tab.getButton(name));
        await recheckWithOtherReply(tab);
        await tab.page.mouse.up();
        await expect.poll(tab.getText).toContain('I think the cat');
      },
    );

    test('Space is not lost if a reply arrives while it is down', async () => {
      const tab = await fixture.openPage(`<textarea>${DRAFT}</textarea>`);
      await openList(tab, 4);
      await tab.page.keyboard.down(' ');
      await recheckWithOtherReply(tab);
      await tab.page.keyboard.up(' ');
      await expect.poll(tab.getText).toContain('I think the cat');
    });

    test('a press that is released outside the list changes no text, and the list then shows a new reply', async () => {
      const tab = await fixture.openPage(`<textarea>${DRAFT}</textarea>`);
      await openList(tab, 4);
      await tab.pressMouseButton(await tab.getButton('the'));
      await recheckWithOtherReply(tab);
      await tab.page.mouse.move(900, 700);
      await tab.page.mouse.up();
      await tab.waitForSnapshot(({ panel }) => panel?.html.includes('row offensive'));
      expect(await tab.getText()).toBe(DRAFT);
    });

    test.each(['textarea', 'lexical', 'draft', 'slate', 'prosemirror', 'ckeditor5', 'tinymce', 'chat'] as const)(
      'keys accept, skip, ignore and undo, and typing resumes at the caret, in %s',
      async (name) => {
        const tab = await fixture.openEditor(name);
        await tab.type(DRAFT);
        await openList(tab, 4);
        await pressWhenFocused(tab, 'the', 'Enter');
        await pressWhenFocused(tab, 'receive', 'ArrowDown');
        await pressWhenFocused(tab, 'because', 'Delete');
        await pressWhenFocused(tab, 'definitely', ' ');
        await pressWhenFocused(tab, 'receive', 'Enter');
        await pressWhenFocused(tab, 'Close', 'Control+z');
        await pressWhenFocused(tab, 'receive', '!');
        await expect.poll(tab.getText).toBe('I think the cat will recieve it becuase it is definitely hungry.!');
        expect((await tab.getSnapshot()).panel).toBeUndefined();
      },
    );

    test('Enter during a fix does not send the message', async () => {
      const tab = await fixture.openEditor('chat', DRAFT);
      await openList(tab, 4);
      // The fix then outlasts the next key.
      await tab.evaluate(
        `addEventListener('beforeinput', () => { for (const start = Date.now(); Date.now() - start < 50; ); }, true)`,
      );
      await pressWhenFocused(tab, 'the', 'Enter', 'Enter');
      await tab.waitForFix();
      expect(await tab.evaluate(`document.querySelector('ul').textContent`)).toBe('');
    });

    test('Ignore once and Add to dictionary keep the list open', async () => {
      const tab = await fixture.openPage('<textarea>I think teh cat will be hungrry and definately loud.</textarea>');
      await openList(tab, 3);
      await tab.pressButton('Ignore once');
      await tab.waitForSnapshot(({ panel }) => panel?.name === 'Issues: 2');
      await tab.pressButton('Add to dictionary');
      await tab.waitForSnapshot(({ panel }) => panel?.name === 'Issues: 1');
      await expect.poll(tab.getUnderlinedWords).toEqual(['definately']);
    });

    test('the list returns after a card that it opened', async () => {
      const tab = await fixture.openPage(`<textarea>${DRAFT}</textarea>`);
      await openList(tab, 4);
      await tab.pressButton('I think teh cat will recieve it…');
      await tab.pressButton('Ignore all');
      await expect.poll(tab.getFocusedName).toBe('receive');
      expect((await tab.getSnapshot()).panel?.name).toBe('Issues: 3');
    });
  });

  describe('Fix all', () => {
    test('highlights what it will change, then what it changed, and Undo reverts that', async () => {
      const draft = `We do not want to loose the game today. ${DRAFT}`;
      const tab = await fixture.openPage(`<textarea rows="4">${draft}</textarea>`);
      await openList(tab, 5);
      expect((await tab.getSnapshot()).panel?.text).toContain('Fix all makes the marked fixes: 4 of 5.');
      const { x, y } = await tab.getButton('Fix all');
      await tab.page.mouse.move(x + 10, y + 10);
      await expect.poll(countHighlights(tab, 'wavy')).toBe(4);
      await tab.pressButton('Fix all');
      await expect.poll(countHighlights(tab, 'changed')).toBe(4);
      expect(await tab.getText()).toBe(draft.replace(DRAFT, FIXED_DRAFT));
      expect((await tab.getSnapshot()).panel?.text).toMatch(/Issues: 1.*Changes made: 4/);
      await tab.pressButton('Undo');
      await expect.poll(tab.getText).toBe(draft);
      await tab.waitForSnapshot(({ panel }) => panel?.name === 'Issues: 5');
      expect(await countHighlights(tab, 'changed')()).toBe(0);
    });

    test('by shortcut shows a summary whose Undo keeps the formats', async () => {
      const draft = 'I think *teh* cat will [recieve] it';
      const tab = await fixture.openEditor('lexical', draft);
      await tab.waitForOverlay();
      await fixture.session.sendCommand('fix-all');
      await expect.poll(countHighlights(tab, 'changed')).toBe(2);
      expect(await tab.getText()).toBe('I think *the* cat will [receive] it');
      await tab.pressButton('Undo');
      await expect.poll(tab.getText).toBe(draft);
    });
  });

  describe('layout', () => {
    test.each([
      ['right', ''],
      ['left', 'margin-left: 500px'],
      ['below', 'width: 920px'],
      ['above', 'width: 920px; margin-top: 560px'],
    ])('the list is clear of a field with room %s, and shows whole rows', async (_, style) => {
      const tab = await fixture.openPage(`<textarea rows="4" style="${style}">${LONG_DRAFT}</textarea>`);
      await openList(tab, 70);
      const { panel, rows } = await tab.getSnapshot();
      const fieldBox = await tab.page.$eval('textarea', (field) => field.getBoundingClientRect().toJSON());
      expect(boxesOverlap(panel, fieldBox)).toBe(false);
      // The scrolling area has a border of one pixel.
      expect((rows[0].height - 1) % rows[1].height).toBe(0);
    });

    test('the keyboard reaches the last of many rows, and the field scrolls to its word', async () => {
      const tab = await fixture.openPage(`<textarea rows="4">${LONG_DRAFT}It is definately here.</textarea>`);
      await openList(tab, 71);
      await tab.pressKeys('End', 'End');
      await expect.poll(tab.getFocusedName).toBe('definitely');
      await tab.getWordBox('definately');
      const { rows } = await tab.getSnapshot();
      expect(rows.at(-1).y + rows.at(-1).height).toBe(rows[0].y + rows[0].height);
    });
  });
});
