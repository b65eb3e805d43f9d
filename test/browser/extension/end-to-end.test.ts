// The built extension with its real worker and models, used end to end.
import { expect, test } from 'vitest';
import { describeEachBrowser } from '../page/suite.ts';
import { openFieldWithText, Popup } from './popup.ts';

describeEachBrowser({}, (fixture) => {
  test('types, fixes, undoes, adds a word, and finds it accepted after a restart', async () => {
    const text = 'I will recieve the letter tomorow. ';
    const tab = await openFieldWithText(fixture, text);
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve', 'tomorow']);
    await tab.applyFix('recieve', 'receive');
    expect(await tab.getText()).toBe('I will receive the letter tomorow. ');
    await tab.pressKeys('Control+z');
    await expect.poll(tab.getText).toBe(text);
    await tab.openCard('tomorow');
    await tab.pressButton('Add to dictionary');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);

    await fixture.closeTabs();
    await fixture.session.restart();
    const later = await openFieldWithText(fixture, 'We leave tomorow, becuase the road is closed. ');
    await expect.poll(later.getUnderlinedWords).toEqual(['becuase']);
  });

  test('a corrupt cached model is replaced', async () => {
    const withCachedModel = (task: string) =>
      fixture.session.extensionPage.evaluate(`new Promise((resolve) => {
        indexedDB.open('tuzet').onsuccess = ({ target: { result: db } }) => {
          const store = db.transaction('models', 'readwrite').objectStore('models');
          store.get('en').onsuccess = ({ target: { result: model } }) => {
            ${task};
            store.transaction.oncomplete = () => { db.close(); resolve(model.file.size); };
          };
        };
      })`);
    const size = await withCachedModel(`store.put({ ...model, file: new Blob(['corrupt']) }, 'en')`);
    await fixture.session.restart();
    const tab = await openFieldWithText(fixture, 'I will recieve the letter. ');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    await expect.poll(() => withCachedModel('')).toBe(size);
  });

  test("the popup's switch and dictionary show in an open tab", async () => {
    const tab = await openFieldWithText(fixture, 'I will recieve the letter from my freind. ');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve', 'freind']);
    let popup = await Popup.open(fixture, 'dictionary');
    await popup.page.type('#word', 'freind');
    await popup.click('#add-word:enabled');
    await expect.poll(popup.queryTexts('#dictionary bdi')).toContain('freind');
    await popup.closeAndActivate(tab);
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);

    popup = await Popup.open(fixture, 'dictionary');
    await popup.page.type('#word', 'FREI');
    await expect.poll(popup.queryTexts('#dictionary bdi')).toEqual(['freind']);
    await popup.click('[aria-label="Remove freind"]');
    await expect.poll(popup.queryTexts('#dictionary bdi')).toEqual([]);
    await popup.click('#enabled');
    await expect.poll(popup.queryTexts('#sites bdi')).toEqual(['localhost']);
    await expect.poll(async () => (await tab.getSnapshot()).overlayCount).toBe(0);
    await popup.click('#enabled');
    await expect.poll(popup.queryTexts('#sites bdi')).toEqual([]);
    await popup.closeAndActivate(tab);
    await tab.page.click('textarea');
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve', 'freind']);
  });

  test('Ignore once stores nothing, however often it is used', async () => {
    for (let attempt = 0; attempt < 4; attempt++) {
      const tab = await openFieldWithText(fixture, 'We need seperate rooms. ');
      await tab.openCard('seperate');
      await tab.pressButton('Ignore once');
      await expect.poll(tab.getUnderlinedWords).toEqual([]);
    }
    expect(await fixture.session.sendRequest({ type: 'getPopupData', site: null })).toMatchObject({ dismissals: [] });
  });

  test('a stored dismissal hides its issue until it is removed in the popup', async () => {
    await fixture.session.sendRequest({ type: 'dismiss', typed: 'seperate', suggestion: 'separate' });
    const tab = await openFieldWithText(fixture, 'We need seperate rooms, becuase he snores. ');
    await expect.poll(tab.getUnderlinedWords).toEqual(['becuase']);
    const popup = await Popup.open(fixture, 'dismissals');
    await popup.click('[aria-label="Remove seperate → separate"]');
    await popup.expectStatus('dismissals', 'Removed: seperate → separate');
    await popup.closeAndActivate(tab);
    await expect.poll(tab.getUnderlinedWords).toEqual(['seperate', 'becuase']);
  });
});
