import { expect, test } from 'vitest';
import { createArchive, readPublished } from '../../hunspell/dictionaries.ts';
import { describeEachBrowser } from '../page/suite.ts';
import { openFieldWithText, Popup } from './popup.ts';

const BUILD_TIMEOUT_MS = 180_000;

describeEachBrowser({}, (fixture) => {
  test('a language is added from a dictionary, outlives the popup and a restart, and mixes with English', {
    timeout: 2 * BUILD_TIMEOUT_MS,
  }, async () => {
    const { affixes, stems } = readPublished('es');
    let popup = await Popup.open(fixture, 'packs');
    await popup.selectFiles('packs', { 'es_ES.dic': 'word' });
    await popup.expectStatus('packs', 'together with its .aff file');
    const isChrome = fixture.session.name === 'chrome';
    const pair = { 'es_ES.aff': affixes, 'es_ES.dic': stems };
    await popup.selectFiles('packs', isChrome ? pair : { 'spanish.xpi': createArchive(pair) });
    await popup.page.waitForSelector('#packs progress', { timeout: BUILD_TIMEOUT_MS });
    await popup.page.close();
    if (isChrome) await fixture.session.stopWorker();

    popup = await Popup.open(fixture);
    await expect
      .poll(popup.queryTexts('#packs li'), { timeout: BUILD_TIMEOUT_MS })
      .toEqual([expect.stringContaining('Español (es)')]);
    await popup.page.close();
    await fixture.session.restart();

    const text = 'I will recieve the letter. Mañana vamos a la bibloteca con los niños. ';
    const tab = await openFieldWithText(fixture, text);
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve', 'bibloteca']);
    await tab.applyFix('bibloteca', 'biblioteca');
    expect(await tab.getText()).toBe(text.replace('bibloteca', 'biblioteca'));
  });
});
