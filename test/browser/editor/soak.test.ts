// Chromium only: Firefox's automation can neither stop a busy background nor measure memory.
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS } from '../harness.ts';
import { BrowserFixture } from '../page/fixture.ts';
import type { Tab } from '../page/tab.ts';

const ROUNDS = 30;
const EDITS_A_ROUND = 100;
/** Caches and compiled code have stopped growing by then. */
const WARM_ROUND = 9;
const NEW_WORDS = ['kitchn', 'chaptr', 'landlrod', 'midnigth', 'pictuer', 'teachr'];
const FIELDS = ['<textarea rows="12"></textarea>', '<div contenteditable="true" style="white-space: pre-wrap"></div>'];

const edit = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom('we ', 'teh ', 'walk ', 'home. ', 'hous', 'a', 'e', ' ', 'сәлем ', 'öö ') },
  { weight: 2, arbitrary: fc.constantFrom('Backspace', 'ArrowLeft', 'ArrowLeft', 'ArrowRight') },
);
const rounds = await fc.sample(
  fc.record({
    edits: fc.array(edit, { minLength: EDITS_A_ROUND, maxLength: EDITS_A_ROUND }),
    killAt: fc.nat(2 * EDITS_A_ROUND),
  }),
  { seed: 7, numRuns: ROUNDS },
);

/** A field's text on either side of the caret, as it should be. */
class Expected {
  before = '';
  after = '';

  async perform(tab: Tab, step: string) {
    const { before, after } = this;
    if (step === 'Backspace') this.before = before.slice(0, -1);
    else if (step === 'ArrowLeft') [this.before, this.after] = [before.slice(0, -1), before.slice(-1) + after];
    else if (step === 'ArrowRight') [this.before, this.after] = [before + after.slice(0, 1), after.slice(1)];
    else this.before += step;
    await (/^[A-Z]/.test(step) ? tab.pressKeys(step) : tab.page.keyboard.sendCharacter(step));
  }
}

describe.runIf(BROWSERS.includes('chrome'))('chrome', () => {
  const fixture = new BrowserFixture();
  beforeAll(() => fixture.start('chrome'));
  afterAll(() => fixture.stop());

  test('thousands of edits, changing fields and a dying worker leave text, dictionary and memory right', async () => {
    await fixture.session.sendRequest({ type: 'updatePreferences', preferences: { language: 'en' } });
    const tab = await fixture.openPage('<main id="main"></main>');
    const client = await tab.page.createCDPSession();
    const measure = async () => {
      await tab.evaluate('main.replaceChildren()');
      await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
      await tab.waitForIdle();
      for (let pass = 0; pass < 3; pass++) await client.send('HeapProfiler.collectGarbage');
      return tab.page.metrics();
    };
    const value = () => tab.evaluate('main.firstChild.value ?? main.firstChild.textContent');
    const added = [];
    let warm = await measure();

    for (const [round, { edits, killAt }] of rounds.entries()) {
      await tab.evaluate(`main.innerHTML = '${FIELDS[round % 2]}'; main.firstChild.focus()`);
      const expected = new Expected();
      for (const [index, step] of edits.entries()) {
        await expected.perform(tab, step);
        if (index === killAt) await fixture.session.stopWorker();
      }
      const newWord = round % 5 === 0 && NEW_WORDS[round / 5];
      const ending = ` today. I hope that you recieve it. The word is ${newWord || 'here'} for now.`;
      await tab.pressKeys('Control+End');
      await tab.page.keyboard.sendCharacter(ending);
      await tab.applyFix('recieve', 'receive');
      if (newWord) {
        await tab.openCard(newWord);
        await tab.pressButton('Add to dictionary');
        await fixture.session.stopWorker();
        await expect.poll(tab.getUnderlinedWords).not.toContain(newWord);
        added.push(newWord);
      }
      expect(await value()).toBe(expected.before + expected.after + ending.replace('recieve', 'receive'));
      if (round === WARM_ROUND) warm = await measure();
    }

    const { words } = await fixture.session.sendRequest({ type: 'listWords' });
    expect(words.toSorted()).toEqual(added.toSorted());
    const end = await measure();
    expect(end.JSEventListeners).toBeLessThanOrEqual(warm.JSEventListeners + 10);
    expect(end.Nodes).toBeLessThanOrEqual(warm.Nodes + 100);
    expect(end.JSHeapUsedSize - warm.JSHeapUsedSize).toBeLessThan(500_000);
  }, 300_000);
});
