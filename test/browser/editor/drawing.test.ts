import { expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';

// No-break spaces keep the typos off the ends of lines, where a right-to-left page makes the probe's hit test ambiguous.
const TEXT =
  'A first line that is long enough to wrap, for we&nbsp;recieve&nbsp;many words and reach&nbsp;teh&nbsp;end';
const FIELDS = `<textarea rows="4">${TEXT}</textarea><div contenteditable="true">${TEXT}</div>`;
const EXPECTED_WORDS = ['recieve', 'teh', 'recieve', 'teh'];

describeEachBrowserVersion({}, (fixture) => {
  test.each([
    ['a resize', `main.style.width = '250px'`],
    ['being pushed down', `main.before(Object.assign(document.createElement('h1'), { textContent: 'News' }))`],
    ['zoom', `document.documentElement.style.zoom = 1.3`],
    ['a transform', `main.style.transform = 'translate(90px, 70px) scale(1.2, 1.4)'`],
    ['a transition', `main.style.cssText += 'transition: translate 200ms; translate: 120px 80px'`],
    ['scrolling the page', 'scrollTo(0, 30)'],
    ['right-to-left text', `document.dir = 'rtl'`],
    ['a change of font', `document.body.style.font = 'italic 21px/2 serif'`],
    ['centred, spaced text', `main.className = 'spaced'`],
    [
      'a web font that arrives late',
      `document.fonts.add(new FontFace('Late', 'local("DejaVu Sans Mono"), local("Liberation Mono"), local("Courier New")'))`,
    ],
  ])('underlines hold under %s', async (_change, script) => {
    const tab = await fixture.openPage(`<style>main { width: 420px; margin: 80px 0 2000px }
      body { font-family: Late, sans-serif } main > * { width: 100% !important; box-sizing: border-box }
      .spaced > * { text-align: center; letter-spacing: 2px }</style><main id="main">${FIELDS}</main>`);
    await expect.poll(tab.getUnderlinedWords).toHaveLength(2);
    await tab.page.focus('[contenteditable]');
    await expect.poll(tab.getUnderlinedWords).toEqual(EXPECTED_WORDS);
    await tab.evaluate(`void (${script})`);
    await tab.waitForIdle();
    await expect.poll(tab.getUnderlinedWords).toEqual(EXPECTED_WORDS);
  });

  test('underlines move with the text as it is typed, past emoji, and along a scrolled input', async () => {
    const tab = await fixture.openPage('<input value="🎉🎉 in teh end" style="width: 200px">');
    await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
    await tab.pressKeys('Home');
    await tab.type('So ');
    await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
    await tab.pressKeys('End');
    await tab.type(' of a line too long for its box, we recieve it');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    await tab.pressKeys('Home');
    await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
  });

  test.each(['textarea', 'div contenteditable="true"'])('a centred line in a %s moves its underlines', async (tag) => {
    const tab = await fixture.openPage(`<${tag} style="text-align: center">we recieve it</${tag.split(' ')[0]}>`);
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    await tab.pressKeys('End');
    await tab.type(' every day');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
  });

  test('underlines do not drift over a thousand lines of fractional size', async () => {
    const style = 'font: 14px/1.37 sans-serif; width: 333.3px; padding: 7.5px; scrollbar-gutter: stable';
    const text = 'A line that is long enough to wrap in a narrow box, and has no error.\n'.repeat(500);
    const tab = await fixture.openPage(`<textarea rows="5" style="${style}">${text}we recieve it</textarea>`);
    await tab.pressKeys('Control+End');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
  });

  test('underlines follow lines that are inserted and deleted above them', async () => {
    const text = `${'A line with no error.\n'.repeat(14)}we recieve it\nand teh end`;
    const tab = await fixture.openPage(`<textarea rows="28" style="text-indent: 40px">${text}</textarea>`);
    for (const keys of [
      ['Control+Home', 'Enter', 'Enter'],
      Array(13).fill('ArrowDown').concat('End', 'Enter', 'Enter'),
      // The first line stays, since Chromium drops the indent along with it.
      ['Control+Home', 'ArrowDown', ...Array(17).fill('Shift+ArrowDown'), 'Shift+Home', 'Delete'],
    ]) {
      await tab.pressKeys(...keys);
      await tab.waitForIdle();
      await expect.poll(tab.getUnderlinedWords).toEqual(['recieve', 'teh']);
    }
    expect(await tab.getText()).toBe('\nwe recieve it\nand teh end');
  });

  test('a contextual issue is dotted, and a misspelling wavy', async () => {
    const tab = await fixture.openPage('<textarea>I think its going to be teh end</textarea>');
    await expect.poll(async () => (await tab.getSnapshot()).underlines.map(({ word }) => word)).toEqual(['its', 'teh']);
    const [dotted, wavy] = (await tab.getSnapshot()).underlines;
    expect([dotted.dotted, dotted.height > 0, wavy.dotted, wavy.height > 0]).toEqual([true, false, false, true]);
    expect(dotted.stroke).not.toBe(wavy.stroke);
  });

  test('quotations, code and mentions are not underlined', async () => {
    const tab =
      await fixture.openPage(`<textarea rows="6">> we recieve it\n\`\`\`\nwe recieve it\n\`\`\`\nIt is definately here</textarea>
      <div contenteditable="true"><blockquote>we recieve it</blockquote><pre>teh block</pre>
      <code>teh</code> <span contenteditable="false">teh</span> we recieve</div>`);
    await expect.poll(tab.getUnderlinedWords).toEqual(['definately']);
    await tab.page.focus('[contenteditable]');
    await expect.poll(tab.getUnderlinedWords).toEqual(['definately', 'recieve']);
  });

  test("the card is immune to the page's styles and content policy", async () => {
    const field = '<textarea>I recieve mail</textarea>';
    const measureCard = async (tab) => {
      await tab.openCard('recieve');
      const { width, height } = (await tab.getSnapshot()).panel;
      await tab.pressButton('receive');
      await expect.poll(tab.getText).toBe('I receive mail');
      return [Math.round(width), Math.round(height)];
    };
    const expected = await measureCard(await fixture.openPage(field));
    const styles = `<style>html { font-size: 40px; letter-spacing: 4px; text-transform: uppercase }
      textarea { text-transform: none } div, button, svg, [popover] { display: none !important }</style>`;
    expect(await measureCard(await fixture.openPage(styles + field))).toEqual(expected);
    const policy = "default-src 'none'; require-trusted-types-for 'script'";
    expect(await measureCard(await fixture.openPage(field, { 'content-security-policy': policy }))).toEqual(expected);
  });

  test('the card leaves a small frame', async () => {
    const inner = fixture.servePage('<body style="margin: 0"><input value="I recieve mail" style="width: 150px">');
    const tab = await fixture.openPage(`<iframe src="${inner}" width="180" height="44"></iframe>`);
    await tab.page.mouse.click(170, 44);
    await tab.openCard('recieve');
    expect((await tab.getSnapshot()).panel?.width).toBeGreaterThan(180);
    await tab.pressButton('receive');
    await expect.poll(() => tab.evaluate(`frames[0].document.querySelector('input').value`)).toBe('I receive mail');
  });

  test("the card shrinks to fit another site's frame, which it cannot leave", async () => {
    const inner = fixture.servePage('<body style="margin: 0"><input value="I recieve mail" style="width: 300px">');
    const tab = await fixture.openPage(`<body style="margin: 0">
      <iframe src="${fixture.server.url(inner, '127.0.0.1')}" width="360" height="80" style="border: 0"></iframe>`);
    tab.frame = await tab.page.waitForFrame((frame) => frame.url().endsWith(inner));
    await tab.frame.focus('input');
    await tab.openCard('recieve');
    const { x, y, width, height } = (await tab.getSnapshot()).panel;
    expect([x >= 0, y >= 0, x + width <= 360, y + height <= 80]).toEqual([true, true, true, true]);
    await tab.pressButton('receive');
    await expect.poll(() => tab.frame.$eval('input', (input) => input.value)).toBe('I receive mail');
  });
});
