// Bugs that users have reported of other checkers, each named by its report.
import { expect, test } from 'vitest';
import { describeEachBrowserVersion } from '../page/suite.ts';

describeEachBrowserVersion({}, (fixture, browser) => {
  test('harper 2649: the caret stays where the user was', async () => {
    const tab = await fixture.openPage('<textarea>Teh start of a long line</textarea>');
    await tab.evaluate(`document.activeElement.setSelectionRange(9, 9)`);
    await tab.applyFix('Teh', 'The');
    await tab.type('ing');
    expect(await tab.getText()).toBe('The starting of a long line');
  });

  test('lexical 3713: a fix that is half in a link deletes nothing else', async () => {
    const tab = await fixture.openEditor('lexical', '*Read* [and reci]eve it today');
    await tab.applyFix('reci', 'receive');
    expect(await tab.getText()).toMatch(/^\*Read\* \[and (rec]eive|recei]ve) it today$/);
  });

  test('slate 4801: a fix goes to its word although the editor lost the focus', async () => {
    const tab = await fixture.openEditor('slate', 'We all recieve mail');
    await tab.openCard('recieve');
    await tab.evaluate('document.activeElement.blur(); getSelection().removeAllRanges()');
    await tab.pressButton('receive');
    await expect.poll(tab.getText).toBe('We all receive mail');
  });

  test('harper 2314: line breaks survive a fix', async () => {
    const html = 'One<br><br>We recieve two<div>Three</div><div><br></div><div>Four</div>';
    const tab = await fixture.openPage(`<div contenteditable="true">${html}</div>`);
    await tab.applyFix('recieve', 'receive');
    expect(await tab.evaluate('document.activeElement.innerHTML')).toBe(html.replace('recieve', 'receive'));
  });

  test('harper 2913: nothing of ours enters an editable body', async () => {
    const tab = await fixture.openPage('<body contenteditable="true"><p>I recieve mail</p></body>');
    await tab.openCard('recieve');
    expect(await tab.evaluate('document.body.innerHTML')).toBe('<p>I recieve mail</p>');
  });

  test('languagetool 11613: a textarea in a shadow root is checked and cleaned up', async () => {
    const tab = await fixture.openPage(
      '<div id="host"><template shadowrootmode="open"><textarea></textarea></template></div>',
    );
    await tab.evaluate('host.shadowRoot.firstChild.focus()');
    await tab.type('I recieve mail');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    await tab.evaluate('host.shadowRoot.firstChild.remove()');
    await tab.waitForSnapshot(({ overlayCount }) => overlayCount === 0);
  });

  test('languagetool-browser-addon 275: the card is above a modal dialog', async () => {
    const tab = await fixture.openPage(`<dialog id="box" closedby="any"><textarea>I recieve mail</textarea></dialog>
      <script>box.showModal()</script>`);
    await tab.applyFix('recieve', 'receive');
    expect(await tab.getText()).toBe('I receive mail');
    expect(await tab.evaluate('box.open')).toBe(true);
  });

  test('radix 2055: using the card is no click or focus outside a dialog', async () => {
    const tab = await fixture.openPage(`<body style="pointer-events: none">
      <div id="box" role="dialog" style="position: fixed; z-index: 2147483647; pointer-events: auto">
      <textarea>I recieve teh mail</textarea></div><script>
        const outside = ({ target }) => box.contains(target) || box.remove();
        for (const type of ['pointerdown', 'mousedown', 'click', 'focusin']) document.addEventListener(type, outside, true);
        document.addEventListener('keydown', ({ key }) => key === 'Escape' && box.remove(), true);
      </script>`);
    await tab.applyFix('recieve', 'receive');
    await fixture.session.sendCommand('next-issue');
    await tab.getButton('the');
    await tab.pressKeys('Escape');
    await tab.waitForSnapshot(({ panel }) => !panel);
    expect(await tab.getText()).toBe('I receive teh mail');
  });

  test('harper 1472: underlines follow scrolling and are clipped to the box', async () => {
    const tab = await fixture.openPage(
      `<textarea rows="4">This is teh first${'\nline'.repeat(18)}\nwe recieve last</textarea>`,
    );
    await expect.poll(tab.getUnderlinedWords).toEqual(['teh']);
    await tab.evaluate('document.activeElement.scrollTop = 1000');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    await tab.evaluate('document.activeElement.scrollTop = 200');
    await expect.poll(tab.getUnderlinedWords).toEqual([]);
  });

  test('harper 2950: opening the card and fixing scroll nothing', async () => {
    const tab = await fixture.openPage(`<div style="height: 2000px"></div>
      <textarea rows="3">${'line\n'.repeat(9)}I recieve mail${'\nline'.repeat(9)}</textarea><div style="height: 2000px"></div>`);
    await tab.waitForSnapshot(({ badge }) => badge);
    await tab.evaluate('document.activeElement.scrollTop = 200; scrollTo(0, 1400)');
    await tab.openCard('recieve');
    const getPosition = () => tab.evaluate('[scrollY, document.activeElement.scrollTop].map(Math.round)');
    expect(await getPosition()).toEqual([1400, 200]);
    await tab.pressButton('receive');
    await tab.waitForFix();
    expect(await getPosition()).toEqual([1400, 200]);
  });

  test('ibus-typing-booster 181: nothing is underlined or sent until a composition ends', async () => {
    const getRequests = await fixture.recordRequests();
    const tab = await fixture.openPage('<textarea></textarea>');
    await tab.waitForOverlay();
    // Firefox's automation has no input method, so there the events are synthetic.
    const client = browser === 'chrome' ? await tab.page.createCDPSession() : null;
    const dispatchComposition = (type) =>
      tab.evaluate(`document.activeElement.dispatchEvent(new CompositionEvent('${type}'))`);
    if (client)
      await client.send('Input.imeSetComposition', { text: 'we recieve', selectionStart: 10, selectionEnd: 10 });
    else await dispatchComposition('compositionstart').then(() => tab.type('we recieve'));
    await tab.waitForIdle();
    expect(await tab.getText()).toBe('we recieve');
    expect(await tab.getUnderlinedWords()).toEqual([]);
    expect(JSON.stringify(await getRequests())).not.toContain('recieve');
    await (client ? client.send('Input.insertText', { text: 'we recieve' }) : dispatchComposition('compositionend'));
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
  });
});
