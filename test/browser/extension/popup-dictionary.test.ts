import { afterEach, beforeEach, expect, test } from 'vitest';
import { describeEachBrowser } from '../page/suite.ts';
import { Popup } from './popup.ts';

const generateWords = (count: number) => Array.from({ length: count }, (_, index) => `word${index}`);

describeEachBrowser({}, (fixture) => {
  let popup: Popup;
  const listWords = async () => (await fixture.session.sendRequest({ type: 'listWords' })).words;

  async function openDictionary(words: string[] = []) {
    await fixture.session.sendRequest({ type: 'addWords', words });
    popup = await Popup.open(fixture, 'dictionary');
    if (words.length > 0) await popup.waitForElement('#dictionary li');
  }

  beforeEach(async () => {
    await fixture.session.sendRequest({ type: 'removeWords', words: await listWords() });
  });
  afterEach(() => popup.page.close());

  test('a double click on a remove button removes one word, and each removal can be undone', async () => {
    await openDictionary(['alpha', 'beta', 'gamma']);
    await popup.click('[aria-label="Remove gamma"]');
    await expect.poll(popup.queryTexts('#dictionary bdi')).toEqual(['beta', 'alpha']);
    // The second click of a double click, once the next row has moved under the pointer.
    await popup.page.$eval('[aria-label="Remove beta"]', (button) =>
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 2 })),
    );
    await popup.click('[aria-label="Remove alpha"]');
    await popup.expectStatus('dictionary', 'Removed: alpha');
    expect(await listWords()).toEqual(['beta']);
    await popup.click('#dictionary .undo');
    await popup.expectStatus('dictionary', 'Removed: gamma');
    await popup.click('#dictionary .undo');
    await expect.poll(popup.queryTexts('#dictionary bdi')).toEqual(['gamma', 'alpha', 'beta']);
  });

  test('Enter in the search box adds nothing', async () => {
    await openDictionary(['kohuke', 'Tuzet']);
    await popup.page.type('#word', 'koh\nu');
    await expect.poll(popup.queryTexts('#dictionary bdi')).toEqual(['kohuke']);
    await popup.click('#add-word');
    await popup.expectStatus('dictionary', 'Added: kohu');
    expect(await listWords()).toEqual(['kohuke', 'Tuzet', 'kohu']);
  });

  test('bulk removal under a search removes only the matches, and Remove all can be undone', async () => {
    await openDictionary([...generateWords(5000), 'kohuke']);
    await popup.page.type('#word', 'kohu');
    for (const label of ['Remove matches (1)', 'Yes, remove 1']) {
      await popup.expectText('#dictionary .remove-all', label);
      await popup.page.focus('#dictionary .remove-all');
      await popup.page.keyboard.press('Enter');
    }
    await popup.expectText('#dictionary .count', '5,000');
    await popup.page.focus('#word');
    for (const _ of 'kohu') await popup.page.keyboard.press('Backspace');
    for (const label of ['Remove all', 'Yes, remove 5,000']) {
      await popup.expectText('#dictionary .remove-all', label);
      await popup.page.focus('#dictionary .remove-all');
      await popup.page.keyboard.press('Enter');
    }
    await popup.expectStatus('dictionary', 'Removed: 5,000');
    await popup.click('#dictionary .undo');
    await expect.poll(listWords).toEqual(generateWords(5000));
  });

  test('an import stores nothing until it is confirmed, and Undo removes only its new words', async () => {
    await openDictionary(['kohuke']);
    await popup.selectFile('dictionary', Buffer.from('\ufeffАлматы\r\nNew York\r\nTCP/IP\r\nKohuke\r\n', 'utf16le'));
    await popup.expectText('#import-preview .sample', 'Алматы, TCP/IP');
    await popup.expectText('#import-preview', '“New York”, on line 2');
    expect(await listWords()).toEqual(['kohuke']);
    await popup.click('#import-preview .primary');
    await popup.expectStatus('dictionary', 'Added: 2');
    expect(await listWords()).toEqual(['kohuke', 'Алматы', 'TCP/IP']);
    await popup.click('#dictionary .undo');
    await expect.poll(listWords).toEqual(['kohuke']);
  });

  test('an ambiguous file names the cause and offers a choice', async () => {
    await openDictionary();
    await popup.selectFile('dictionary', 'zorblta;Zorblat\nclinet;client/server');
    await popup.expectText('#import-preview', 'several columns');
    await popup.page.select('#import-column', '1');
    await popup.expectText('#import-preview', '“client/server” (line 2)');
    await popup.click('#import-slashes');
    await popup.expectText('#import-preview .sample', 'Zorblat, client/server');
    await popup.click('#import-preview .cancel');
    await popup.selectFile('dictionary', 'OOoUserDict1\ntype: negative\n---\nteh');
    await popup.expectStatus('dictionary', 'words to reject');
    expect(await listWords()).toEqual([]);
  });

  test('a dictionary of 100,000 imported words has no scrollbar of its own', async () => {
    await openDictionary();
    await popup.selectFile('dictionary', generateWords(100_000).join('\n'));
    await popup.click('#import-preview .primary');
    await popup.expectText('#dictionary .count', '100,000');
    await popup.click('#show-more');
    await expect.poll(popup.queryTexts('#dictionary bdi')).toHaveLength(104);
    const scrollerCount = await popup.page.$$eval(
      'body *',
      (elements) => elements.filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowY)).length,
    );
    expect(scrollerCount).toBe(0);
  });
});
