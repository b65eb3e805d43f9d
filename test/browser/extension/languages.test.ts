import { expect, test } from 'vitest';
import { FAULTS, TOY, trainToyPack } from '../../cli/toy-language.ts';
import { describeEachBrowser } from '../page/suite.ts';
import { FIELD, openFieldWithText, Popup, selectSiteLanguage } from './popup.ts';

const CASES = [
  ['English', 'I will recieve the letter. ', 'recieve', 'receive'],
  ['Қазақша', 'Мен қыздартың кітабын оқыдым. ', 'қыздартың', 'қыздардың'],
  ['Eesti', 'Ema küpsetas meile hommmikul pannkooke. ', 'hommmikul', 'hommikul'],
  ['isiZulu', 'Ngiyabonga kakhlu ngosizo lwakho. ', 'kakhlu', 'kakhulu'],
  ['isiXhosa', 'Ndiyabulela kakhlu ngoncedo lwakho. ', 'kakhlu', 'kakhulu'],
];

describeEachBrowser({}, (fixture) => {
  test('Automatic changes language between sentences, and is silent on one that Tuzet lacks', async () => {
    const [english, kazakh, estonian] = CASES;
    const russian = 'Сегодня вечером мы пойдём гулять по городу. ';
    const tab = await openFieldWithText(fixture, russian + english[1] + kazakh[1] + estonian[1]);
    await expect.poll(tab.getUnderlinedWords).toEqual([english[2], kazakh[2], estonian[2]]);
    await tab.applyFix(kazakh[2], kazakh[3]);
    expect(await tab.getText()).toContain(kazakh[3]);
  });

  test('Make standard previews its changes, then makes them', async () => {
    const tab = await openFieldWithText(fixture, 'That was gr8, see u 2moro.');
    await tab.waitForSnapshot(({ badge }) => badge);
    await fixture.session.sendCommand('make-standard');
    await tab.getButton('Apply');
    expect(await tab.getText()).toContain('gr8');
    await tab.pressButton('Apply');
    await expect.poll(tab.getText).toBe('That was great, see you tomorrow.');
  });

  test.each(CASES)('%s is chosen in the popup, typed and fixed', async (name, text, typo, fix) => {
    const tab = await fixture.openPage(FIELD);
    await selectSiteLanguage(fixture, tab, name);
    await tab.page.type('textarea', text);
    await tab.applyFix(typo, fix);
    expect(await tab.getText()).toBe(text.replace(typo, fix));
  });

  test('a freshly trained pack is imported, survives a rejected import, fixes a word, and is removed and restored', async () => {
    const { bytes } = trainToyPack();
    const tab = await fixture.openPage(FIELD);
    let popup = await Popup.open(fixture, 'packs');
    await popup.selectFile('packs', bytes);
    await popup.expectStatus('packs', `Added: ${TOY.name}`);
    await popup.selectFile('packs', FAULTS.truncated(bytes));
    await popup.expectStatus('packs', 'cut short');
    await popup.closeAndActivate(tab);

    await selectSiteLanguage(fixture, tab, TOY.name);
    await tab.page.type('textarea', `${TOY.text} `);
    await tab.applyFix(TOY.typo, TOY.fix);
    expect(await tab.getText()).toBe(`${TOY.text.replace(TOY.typo, TOY.fix)} `);

    popup = await Popup.open(fixture, 'packs');
    await popup.click('#packs li button');
    await expect.poll(popup.queryTexts('#language option')).not.toContain(TOY.name);
    await expect.poll(popup.queryTexts('#language option:checked')).toEqual(['Default (Automatic)']);
    await popup.click('#packs .undo');
    await expect.poll(popup.queryTexts('#language option:checked')).toEqual([TOY.name]);
  });
});
