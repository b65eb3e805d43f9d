import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { ServiceHarness } from './harness.ts';

const json = readFileSync(new URL('backup-v1.json', import.meta.url), 'utf8');
const editBackup = (fields: object) => JSON.stringify({ ...JSON.parse(json), ...fields });

async function createUsedHarness() {
  const harness = new ServiceHarness();
  const { popup } = harness;
  await popup.addWords({ words: ['Tuzet', 'kohuke'] });
  await popup.updateReplacements({ added: [{ shortcut: 'omw', text: 'oh my word' }], removed: [] });
  await popup.updatePreferences({ preferences: { sensitivity: 'careful' } });
  await popup.updateSiteSettings({ site: 'mail.example', settings: { enabled: false } });
  return harness;
}

const readData = async ({ popup }: ServiceHarness) => JSON.parse((await popup.createBackup({})).json);

test('a version 1 backup restores whole, and is written back as it was', async () => {
  const harness = new ServiceHarness();
  expect(await harness.popup.restoreBackup({ json })).toEqual({ wordCount: 2, replacementCount: 1 });
  expect(harness.changes).toEqual([{}]);
  harness.restart();
  expect(await readData(harness)).toEqual(JSON.parse(json));
});

test('restoring merges the lists and replaces the preferences; undo keeps only what was added since', async () => {
  const harness = await createUsedHarness();
  const previous = await readData(harness);
  await harness.popup.restoreBackup({ json });
  const merged = await readData(harness);
  expect(merged.preferences).toEqual(JSON.parse(json).preferences);
  expect(merged.dictionary).toEqual(['Tuzet', 'kohuke', 'Алматы']);
  expect(merged.replacements).toEqual([{ shortcut: 'omw', text: 'on my way' }]);
  expect(merged.sites.map(({ site }) => site)).toEqual(['bank.example', 'forum.example', 'mail.example']);
  await harness.popup.addWords({ words: ['later'] });
  await harness.popup.undoRestore({ json, previousJson: JSON.stringify(previous) });
  expect(await readData(harness)).toEqual({ ...previous, dictionary: ['Tuzet', 'kohuke', 'later'] });
});

test('undo keeps later changes to entries that the backup does not hold', async () => {
  const { popup } = await createUsedHarness();
  const signature = { shortcut: 'sig', text: 'Regards' };
  await popup.updateReplacements({ added: [signature], removed: [] });
  await popup.updateSiteSettings({ site: 'chat.example', settings: { language: 'et' } });
  const { json: previousJson } = await popup.createBackup({});
  await popup.restoreBackup({ json });
  await popup.updateReplacements({ added: [{ ...signature, text: 'Best wishes' }], removed: [] });
  await popup.updateSiteSettings({ site: 'chat.example', settings: { enabled: false } });
  await popup.undoRestore({ json, previousJson });
  const { replacements, sites } = await popup.getPopupData({ site: null });
  expect(replacements.map(({ text }) => text).sort()).toEqual(['Best wishes', 'oh my word']);
  expect(new Map(sites).get('chat.example')).toEqual({ enabled: false, language: 'et' });
});

test.each([
  ['an empty file', '', 'errorBackupForeign', []],
  ['a word list', 'kohuke\nTuzet\n', 'errorBackupForeign', []],
  ['other JSON', '{"version":1}', 'errorBackupForeign', []],
  ['a truncated file', json.slice(0, 200), 'errorBackupSyntax', []],
  ['a newer version', editBackup({ version: 2 }), 'errorBackupNewer', []],
  ['an unknown layout', editBackup({ preferences: { layout: 'xx' } }), 'errorBackupValue', ['preferences.layout']],
  ['a missing list', editBackup({ dictionary: undefined }), 'errorBackupValue', ['dictionary']],
  ['a phrase as a word', editBackup({ dictionary: ['one', 'two words'] }), 'errorBackupValue', ['dictionary.1']],
  ['an invalid shortcut', editBackup({ replacements: [{ shortcut: 'a b', text: 'c' }] }), 'errorShortcut', [64]],
])('%s is rejected with its cause, and nothing changes', async (_name, invalidJson, key, values) => {
  const harness = await createUsedHarness();
  const previous = await readData(harness);
  await expect(harness.popup.restoreBackup({ json: invalidJson })).rejects.toMatchObject({ key, values });
  expect(await readData(harness)).toEqual(previous);
});

test('a failed write reverts the earlier writes of the restore', async () => {
  const harness = await createUsedHarness();
  const previous = await readData(harness);
  const { update } = harness.userDataStore;
  vi.spyOn(harness.userDataStore, 'update').mockImplementation((key, transform) =>
    key === 'settings' ? Promise.reject(new Error('disk full')) : update(key, transform),
  );
  await expect(harness.popup.restoreBackup({ json })).rejects.toThrow('disk full');
  expect(await readData(harness)).toEqual(previous);
});
