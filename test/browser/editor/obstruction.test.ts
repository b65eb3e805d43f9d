// The count and the underlines are never in the way.
import { describe, expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';
import type { Box, Tab } from '../page/tab.ts';

const TEXT = 'I recieve mail';
const FULL_BAR = `<style>body { margin: 0 } #bar { position: fixed; inset: auto 0 0 }
  textarea { display: block; box-sizing: border-box; width: 100%; height: 50px; resize: none }</style>
  <a class="target" href="#" style="position: fixed; inset: auto 0 50px; height: 60px">The last message</a>`;
const MENU = `<style>#menu { position: absolute; top: 40px; left: 0; width: 400px; height: 200px; background: white }</style>`;

const boxesOverlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Returns how many elements of the class `target` the count overlaps. */
async function countCoveredTargets(tab: Tab): Promise<number> {
  const { badge } = await tab.getSnapshot();
  const boxes = await tab.page.$$eval('.target', (targets) =>
    targets.map((one) => one.getBoundingClientRect().toJSON()),
  );
  return boxes.filter((box) => badge && boxesOverlap(box, badge)).length;
}

describeEachBrowserVersion({}, (fixture) => {
  describe('the count', () => {
    test.each(
      Object.entries({
        'text and a button around the field': `<p><span class="target">${'Words above it. '.repeat(6)}</span></p>
        <textarea>${TEXT}</textarea><button class="target" style="height: 60px">Send</button>
        <p style="margin: 0"><span class="target">${'Words below it. '.repeat(6)}</span></p>`,
        'an icon with only a listener': `<div style="display: flex; gap: 4px"><textarea rows="1">${TEXT}</textarea>
        <span class="target" style="width: 30px"></span></div>`,
        'a Send button inside a full-width bar': `${FULL_BAR}<div id="bar"><textarea>${TEXT}</textarea>
        <button class="target" style="position: absolute; right: 6px; bottom: 7px; width: 34px; height: 34px"></button></div>`,
      }),
    )('is shown clear of %s', async (_, html) => {
      const tab = await fixture.openPage(html);
      await tab.waitForSnapshot(({ badge }) => badge?.name === 'Tuzet: Issues: 1');
      expect(await countCoveredTargets(tab)).toBe(0);
    });

    test('moves away from a button that appears under it', async () => {
      const tab = await fixture.openPage(`<textarea>${TEXT}</textarea>`);
      const { x, y } = await tab.waitForSnapshot(({ badge }) => badge);
      await tab.evaluate(`document.body.insertAdjacentHTML('afterbegin',
        '<button class="target" style="position: absolute; left: ${x}px; top: ${y}px">Send</button>')`);
      await expect.poll(() => countCoveredTargets(tab)).toBe(0);
    });

    test('does not float on a sticky header', async () => {
      const tab =
        await fixture.openPage(`<header class="target" style="position: fixed; inset: 0 0 auto; height: 120px"></header>
        <textarea style="margin: 200px 0 2000px">${TEXT}</textarea>`);
      await tab.waitForSnapshot(({ badge }) => badge);
      await tab.evaluate('scrollTo(0, 200)');
      await tab.waitForSnapshot(({ badge, underlines }) => !badge && underlines.length === 0);
    });

    test('is hidden where it has no room, and the card then leads to the list', async () => {
      const tab = await fixture.openPage(`${FULL_BAR}<div id="bar"><textarea>${TEXT}</textarea>
        <div style="position: absolute; inset: 0 0 0 auto; width: 300px"></div></div>`);
      await tab.openCard('recieve');
      expect((await tab.getSnapshot()).badge).toBeUndefined();
      await tab.pressButton('All issues');
      await tab.pressButton('Fix all');
      await expect.poll(tab.getText).toBe('I receive mail');
    });
  });

  describe('underlines', () => {
    test('are not drawn over a menu that a style sheet shows on hover', async () => {
      const tab = await fixture.openPage(`${MENU}<style>nav:not(:hover) #menu { display: none }</style>
        <nav style="height: 30px">Menu<div id="menu"></div></nav><textarea>${TEXT}</textarea>`);
      await tab.getWordBox('recieve');
      await tab.page.mouse.move(40, 30);
      await expect.poll(tab.getUnderlinedWords).toEqual([]);
      await tab.page.mouse.move(800, 500);
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    });

    test.each([
      ['a pop-up that is unhidden', 'menu.hidden = false', 'menu.hidden = true'],
      ['a pop-up over half of the word', `menu.style.left = '70px'; menu.hidden = false`, 'menu.hidden = true'],
      [
        'a dialog that is added',
        `document.body.append(Object.assign(menu.cloneNode(), { hidden: false }))`,
        'document.body.lastChild.remove()',
      ],
      ['a modal dialog', 'modal.showModal()', 'modal.close()'],
    ])('are not drawn over %s with no click', async (_, openScript, closeScript) => {
      const tab = await fixture.openPage(`${MENU}<textarea style="margin-top: 30px">${TEXT}</textarea>
        <div><div id="menu" hidden></div></div><dialog id="modal"></dialog>`);
      await tab.getWordBox('recieve');
      await tab.waitForIdle();
      await tab.evaluate(openScript);
      await expect.poll(tab.getUnderlinedWords).toEqual([]);
      await tab.evaluate(closeScript);
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    });

    test('are not drawn over a pop-up under which typing has moved their word', async () => {
      const tab = await fixture.openPage(`${MENU}<textarea style="margin-top: 30px">${TEXT}</textarea>
        <div id="menu" style="left: 200px"></div>`);
      await tab.getWordBox('recieve');
      await tab.pressKeys('Home');
      await tab.waitForIdle();
      await tab.type('On most days of the week ');
      await tab.waitForIdle();
      expect((await tab.getSnapshot()).underlines).toEqual([]);
    });

    test('are not drawn outside an ancestor that clips the field', async () => {
      const tab = await fixture.openPage(`<div id="outer" style="height: 60px; overflow: auto">
        <div contenteditable="true">This is teh first<br>two<br>three<br>we recieve it</div></div><div style="height: 99px"></div>`);
      await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
      await tab.evaluate('outer.scrollTop = 100');
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    });

    test.each([
      ['is cleared late, with no mutation', `field.value = ''`],
      ['fades out by a transition', `outer.style.cssText = 'transition: opacity 100ms; opacity: 0'`],
      ['fades out by a script animation', `outer.animate({ opacity: 0 }, { duration: 100, fill: 'forwards' })`],
    ])('go when the field %s after sending', async (_, script) => {
      const tab = await fixture.openPage(`<div id="outer"><textarea id="field">${TEXT}</textarea></div><script>
        field.onkeydown = (event) => { event.preventDefault(); setTimeout(() => { ${script} }, 2200); };
      </script>`);
      await tab.getWordBox('recieve');
      await tab.pressKeys('Enter');
      await expect.poll(tab.getUnderlinedWords).toEqual([]);
    });

    test('are not drawn under a word that is still being typed and can become a likely word', async () => {
      const tab = await fixture.openPage('<textarea></textarea>');
      for (const keys of ['I wond', 'er if we can go togeth']) {
        await tab.type(keys);
        await tab.waitForIdle();
        expect((await tab.getSnapshot()).underlines).toEqual([]);
      }
      await tab.pressKeys('Home');
      await tab.getWordBox('togeth');
      await tab.pressKeys('End');
      await tab.type('er to recieve');
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    });
  });
});
