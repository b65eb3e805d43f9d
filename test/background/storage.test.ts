import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { DATABASE_VERSION } from '../../src/storage/database.ts';
import { findIssues, listeners, restartWorker, sendFromPage, sendFromPopup } from './harness.ts';

const VERSIONS = Array.from({ length: DATABASE_VERSION }, (_, index) => index + 1);

/** Replaces the database, which the worker opens at its start, and restarts the worker. */
async function loadFixture(fixtureVersion: number, databaseVersion = fixtureVersion) {
  const fixture = JSON.parse(readFileSync(new URL(`database-v${fixtureVersion}.json`, import.meta.url), 'utf8'));
  vi.stubGlobal('indexedDB', new IDBFactory());
  const database = await openDB('tuzet', databaseVersion, {
    upgrade(created) {
      for (const [name, options] of Object.entries(fixture.stores)) created.createObjectStore(name, options);
    },
  });
  for (const [key, value] of Object.entries(fixture.records)) await database.put('records', value, key);
  await restartWorker();
  return database;
}

function failDatabaseOpen() {
  return vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('The database does not allow mutations', 'InvalidStateError');
  });
}

test.each(VERSIONS)('a version %i database opens with all its data', async (version) => {
  (await loadFixture(version)).close();
  expect(await sendFromPopup('getPopupData', { site: 'forum.example' })).toMatchObject({
    siteSettings: { enabled: true, language: 'en-US' },
    preferences: { language: 'en-GB', layout: 'gb', sensitivity: 'thorough', autocorrect: false },
    replacements: [],
    sites: [
      ['bank.example', { enabled: false }],
      ['forum.example', { language: 'en-US' }],
    ],
    dismissals: [{ typed: 'teh' }, { typed: 'recieve' }],
  });
  expect((await sendFromPopup('listWords')).words).toEqual(['Tuzet', 'kohuke', 'Алматы']);
  expect(await findIssues('I will recieve teh letter.')).toEqual(['teh']);
});

test('a version 1 pack record with an empty file is listed as corrupt, and checking continues', async () => {
  const database = await loadFixture(1);
  await database.put('packs', { code: 'qv', name: 'Qovurash', bytes: 4096, damaged: true, file: new Blob() });
  database.close();
  await sendFromPopup('updateSiteSettings', { site: 'forum.example', settings: { language: 'qv' } });
  expect(await findIssues('I will receive teh letter.')).toEqual(['teh']);
  expect((await sendFromPopup('listPacks')).packs).toMatchObject([{ code: 'qv', errorCode: expect.any(String) }]);
});

test('a database with a newer version is rejected and left unchanged', async () => {
  const database = await loadFixture(DATABASE_VERSION, DATABASE_VERSION + 1);
  await expect(sendFromPopup('removeWords', { words: ['kohuke'] })).rejects.toThrow('saved by a newer Tuzet');
  expect(await database.get('records', 'dictionary')).toContain('kohuke');
});

test('a full disk gives a message and keeps the stored words, and checking continues', async () => {
  await sendFromPopup('addWords', { words: ['kept'] });
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(sendFromPage('addWord', { word: 'lost' })).rejects.toThrow('The disk is full');
  expect((await sendFromPopup('listWords')).words).toEqual(['kept']);
  expect(await findIssues()).toEqual(['recieve']);
});

test('while the site switches cannot be read no site is enabled, and the next request tries again', async () => {
  const open = failDatabaseOpen();
  await restartWorker();
  await expect(sendFromPage('status')).rejects.toThrow('does not allow mutations');
  open.mockRestore();
  expect(await sendFromPage('status')).toEqual({ enabled: true });
});

describe.each([
  ['IndexedDB', false],
  ['storage.local under "Never remember history"', true],
])('%s', (_name, inIncognitoContext) => {
  test('checking works, and concurrently added words survive a restart', async () => {
    if (inIncognitoContext) failDatabaseOpen();
    await restartWorker({ inIncognitoContext });
    await listeners.startup();
    expect(await findIssues()).toEqual(['recieve']);
    const words = Array.from({ length: 50 }, (_, index) => `word${index}`);
    await Promise.all(words.map((word) => sendFromPage('addWord', { word })));
    await restartWorker({ inIncognitoContext });
    expect((await sendFromPopup('listWords')).words.toSorted()).toEqual(words.toSorted());
    expect((await sendFromPopup('getPopupData', { site: null })).usesFallbackStore).toBe(inIncognitoContext);
  });
});
