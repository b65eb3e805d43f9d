import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { PACK_RETRY_DELAY_MS } from '../../src/service/checker-provider.ts';
import { FAULTS, TOY, trainToyPack } from '../cli/toy-language.ts';
import { ServiceHarness, SITE as site, TYPO_TEXT } from './harness.ts';

let packBytes: Buffer;
let harness: ServiceHarness;
beforeAll(() => {
  packBytes = trainToyPack().bytes;
});
beforeEach(() => {
  harness = new ServiceHarness();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const importPack = (bytes = packBytes, changeId = 'import') =>
  harness.popup.importPack({ file: new Blob([bytes]), changeId });
const listPacks = async () => (await harness.popup.listPacks({})).packs;
const getSiteLanguage = async () => (await harness.popup.getPopupData({ site })).siteSettings.language;

/** Stores `file` as the toy pack without verifying it. */
function storePack(file: Blob) {
  const pack = { code: TOY.code, name: TOY.name, bytes: file.size, file };
  harness.packs.set(TOY.code, pack);
  return pack;
}

/** Returns the pack as a `Blob` whose reads fail while `shouldFail` returns true. */
function createUnreliableBlob(shouldFail: () => boolean, blob = new Blob([packBytes])) {
  const error = new DOMException('The file is locked', 'NotReadableError');
  return {
    size: blob.size,
    arrayBuffer: () => (shouldFail() ? Promise.reject(error) : blob.arrayBuffer()),
    slice: (start, end) => createUnreliableBlob(shouldFail, blob.slice(start, end)),
  };
}

test('an imported pack is listed, preferred and detected', async () => {
  await harness.popup.updatePreferences({ preferences: { preferredLanguages: ['en'] } });
  expect(await importPack()).toEqual({ name: TOY.name });
  harness.restart();
  expect(await listPacks()).toMatchObject([{ code: TOY.code, bytes: packBytes.length, errorCode: null }]);
  expect((await harness.popup.getPopupData({ site })).preferences.preferredLanguages).toEqual(['en', TOY.code]);
  expect(await harness.findIssues(TOY.text)).toEqual([TOY.typo]);
});

test("a removed pack's site follows the default language, until the removal is undone", async () => {
  await importPack();
  await harness.popup.updatePreferences({ preferences: { language: 'en-GB' } });
  await harness.popup.updateSiteSettings({ site, settings: { language: TOY.code } });
  // The second request is a retry.
  await harness.popup.removePack({ code: TOY.code, changeId: 'removal' });
  await harness.popup.removePack({ code: TOY.code, changeId: 'removal' });
  expect(await getSiteLanguage()).toBe('en-GB');
  harness.restart();
  await harness.popup.undoPackChange({ changeId: 'removal' });
  expect(await getSiteLanguage()).toBe(TOY.code);
  expect(await harness.findIssues(TOY.text)).toEqual([TOY.typo]);
});

test('undoing an import restores the pack that it replaced, or removes a new one', async () => {
  await importPack();
  await harness.popup.undoPackChange({ changeId: 'import' });
  expect(await listPacks()).toEqual([]);
  const replacedPack = storePack(new Blob([FAULTS.newer(packBytes)]));
  await importPack(packBytes, 'replacement');
  await expect(harness.popup.undoPackChange({ changeId: 'import' })).rejects.toThrow('errorUndoUnavailable');
  await harness.popup.undoPackChange({ changeId: 'replacement' });
  expect(harness.packs.get(TOY.code)).toBe(replacedPack);
  await harness.service.deleteUndoData();
  expect(harness.records.get('packBackup')).toBeNull();
});

test.each([
  ['truncated', 'errorPackTruncated'],
  ['foreign', 'errorPackForeign'],
  ['newer', 'errorPackNewer'],
  ['damaged', 'errorPackCorrupt'],
  ['oversized', 'errorPackOversized'],
])('importing a %s pack fails with %s and keeps the stored pack', async (fault, errorKey) => {
  await importPack();
  await expect(importPack(FAULTS[fault](packBytes))).rejects.toThrow(errorKey);
  harness.restart();
  expect(await harness.findIssues(TOY.text)).toEqual([TOY.typo]);
});

test('a pack takes precedence over a built-in model with the same code', async () => {
  harness.modelStore.builtInCodes.push(TOY.code);
  const loadBuiltInModel = vi.spyOn(harness.modelStore, 'loadBuiltInModel');
  harness.restart();
  await importPack();
  expect(await harness.findIssues(TOY.text)).toEqual([TOY.typo]);
  expect(loadBuiltInModel).not.toHaveBeenCalledWith(TOY.code);
  expect(await listPacks()).toMatchObject([{ replacesBuiltIn: true }]);
});

test.each(['truncated', 'newer', 'damaged'])(
  'a stored pack that is %s is excluded and left unchanged',
  async (fault) => {
    const pack = storePack(new Blob([FAULTS[fault](packBytes)]));
    await harness.popup.updateSiteSettings({ site, settings: { language: TOY.code } });
    const results = await Promise.all([harness.findIssues(TYPO_TEXT), harness.findIssues(TYPO_TEXT)]);
    expect(results).toEqual([['recieve'], ['recieve']]);
    harness.restart();
    expect(await listPacks()).toMatchObject([{ errorCode: fault }]);
    expect(harness.packs.get(TOY.code)).toBe(pack);
    await importPack();
    expect(await harness.findIssues(TOY.text)).toEqual([TOY.typo]);
  },
);

test('a single I/O failure is retried within the request', async () => {
  let readCount = 0;
  storePack(createUnreliableBlob(() => readCount++ === 0));
  expect(await harness.findIssues(TOY.text)).toEqual([TOY.typo]);
});

test('a pack with a lasting I/O failure is left unchanged, and is used again once it can be read', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  let isFailing = true;
  const pack = storePack(createUnreliableBlob(() => isFailing));
  expect(await harness.findIssues(TYPO_TEXT)).toEqual(['recieve']);
  expect(await listPacks()).toMatchObject([{ errorCode: 'unreadable' }]);
  expect(harness.packs.get(TOY.code)).toBe(pack);
  isFailing = false;
  vi.advanceTimersByTime(PACK_RETRY_DELAY_MS);
  expect(await harness.findIssues(TOY.text)).toEqual([TOY.typo]);
});

test('a failure to read user data fails the request and reloads no model', async () => {
  const reloadBuiltInModel = vi.spyOn(harness.modelStore, 'reloadBuiltInModel');
  const { read } = harness.userDataStore;
  const error = new DOMException('Connection lost', 'UnknownError');
  const failingRead = vi.spyOn(harness.userDataStore, 'read');
  failingRead.mockImplementation((key) => (key === 'dictionary' ? Promise.reject(error) : read(key)));
  await expect(harness.findIssues(TYPO_TEXT)).rejects.toBe(error);
  failingRead.mockRestore();
  expect(await harness.findIssues(TYPO_TEXT)).toEqual(['recieve']);
  expect(reloadBuiltInModel).not.toHaveBeenCalled();
});
