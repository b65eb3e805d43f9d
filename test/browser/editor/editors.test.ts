// One behaviour suite over every editor of the gallery.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { EDITORS, type EditorName } from '../../gallery/catalogue.ts';
import { describeEachBrowserVersion } from '../page/suite.ts';

const NAMES = Object.keys(EDITORS) as EditorName[];
const DRAFTS = {
  line: 'Teh cat is here becuase we haveto feed it, and teh dog is definately not',
  plain: 'Teh cat is here becuase we haveto feed it,\n\nand teh dog is definately not',
  rich: 'Teh *cat* is here becuase we [haveto feed] it,\nand *teh* dog is [definately] not',
  // The second mention's name is a misspelling, which must stay.
  mentions: 'Teh cat of {Aida Bell} is here becuase we haveto feed it, {recieve} and teh dog is definately not',
};

describeEachBrowserVersion({ pinsSure: true }, (fixture) => {
  describe.each(NAMES.filter((name) => EDITORS[name].kind !== 'unread'))('%s', (name) => {
    const { kind } = EDITORS[name];
    /** These editors merge all changes within a second or less into one undo step, whoever made them. */
    const closeUndoStep = () => /quill|prosemirror|codemirror/.test(name) && sleep(1050);

    test('a typed misspelling is underlined and fixed; one undo restores the text and the caret', async () => {
      const tab = await fixture.openEditor(name);
      await tab.type('I recieve mail');
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
      await closeUndoStep();
      await tab.applyFix('recieve', 'receive');
      expect(await tab.getText()).toBe('I receive mail');
      await expect.poll(tab.getUnderlinedWords).toEqual([]);

      await tab.pressKeys('Control+z');
      await expect.poll(tab.getText).toBe('I recieve mail');
      await tab.type(' now');
      await expect.poll(tab.getText).toBe('I recieve mail now');

      await tab.applyFix('recieve', 'receive');
      await tab.type(' too');
      await expect.poll(tab.getText).toBe('I receive mail now too');
    });

    test('Change all and Fix all change only their words, and one undo reverts Fix all', async () => {
      const draft = DRAFTS[kind];
      const tab = await fixture.openEditor(name, draft);
      await tab.applyFix('Teh', 'Change all');
      const changed = draft.replace('Teh', 'The').replace('teh', 'the');
      expect(await tab.getText()).toBe(changed);

      await expect.poll(tab.getUnderlinedWords).toEqual(['becuase', 'haveto', 'definately']);
      await closeUndoStep();
      await tab.openList();
      await tab.pressButton('Fix all');
      await tab.waitForFix();
      const fixed = changed
        .replace('becuase', 'because')
        .replace('haveto', 'have to')
        .replace('definately', 'definitely');
      expect(await tab.getText()).toBe(fixed);
      await expect.poll(tab.getUnderlinedWords).toEqual([]);

      await tab.pressKeys('Control+z');
      await expect.poll(tab.getText).toBe(changed);
    });

    test.runIf(kind === 'mentions')('a mention chosen from the menu survives fixes on both sides', async () => {
      const tab = await fixture.openEditor(name);
      await tab.type('I hope you recieve @Ai');
      await tab.page.waitForSelector('[role=menuitem], [role=option], .suggestion-item');
      await tab.pressKeys('Enter');
      await expect.poll(tab.getText).toContain('{Aida Bell}');
      await tab.type(' becuase it is late. ');
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve', 'becuase']);
      await fixture.session.sendCommand('fix-all');
      await tab.waitForFix();
      expect(await tab.getText()).toMatch(/^I hope you receive {Aida Bell} +because it is late\. +$/);
    });

    if (kind !== 'rich') return;

    test('Make standard keeps the formats of neighbouring and wholly replaced words', async () => {
      const tab = await fixture.openEditor(name, 'I will *see u* [2moro] !');
      await tab.openList();
      await tab.pressButton('Make standard');
      await tab.pressButton('Apply');
      await tab.waitForFix();
      expect(await tab.getText()).toBe('I will *see you* [tomorrow]!');
    });

    test('a fix across two nodes keeps the formats around it, and is one undo step', async () => {
      const draft = 'First *line*\n[We] will *reci*eve it [today]';
      const tab = await fixture.openEditor(name, draft);
      await tab.applyFix('reci', 'receive');
      // The two transposed letters may go to either side of the format boundary.
      expect(await tab.getText()).toMatch(/^First \*line\*\n\[We] will \*(rec\*eive|recei\*ve) it \[today]$/);
      await tab.pressKeys('Control+z');
      await expect.poll(tab.getText).toBe(draft);
    });
  });

  test.each(NAMES.filter((name) => EDITORS[name].kind === 'unread'))('%s is never read', async (name) => {
    const getRequests = await fixture.recordRequests();
    const tab = await fixture.openEditor(name);
    await tab.type('I recieve mail ');
    await expect.poll(tab.getText).toBe('I recieve mail ');
    expect((await tab.getSnapshot()).overlayCount).toBe(0);

    // Once a later field has been checked, any request about this one would have been recorded.
    await tab.evaluate(`document.body.appendChild(document.createElement('textarea')).focus()`);
    await tab.type('This is teh end');
    await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
    expect(JSON.stringify(await getRequests())).not.toContain('recieve');
  });
});
