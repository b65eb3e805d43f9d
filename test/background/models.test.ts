import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { findIssues, listeners, restartWorker, sendFromPopup, state } from './harness.ts';

const ENGLISH_URL = '/models/en.tzm';
const expectIssue = async () => expect(await findIssues()).toEqual(['recieve']);
const installUpdate = () => listeners.installed({ reason: 'update' });

function flipBit(bytes: Uint8Array) {
  bytes[bytes.length - 100] ^= 1;
  return new Blob([bytes]);
}

test('after an install, models are read from the cache', async () => {
  await installUpdate();
  expect(state.fetchedUrls).toContain(ENGLISH_URL);
  await restartWorker();
  await expectIssue();
  expect(state.fetchedUrls).toEqual([]);
});

test('an update replaces the cached models, deletes obsolete ones, and keeps the dictionary', async () => {
  await installUpdate();
  await sendFromPopup('addWords', { words: ['kept'] });
  const database = await openDB('tuzet');
  await database.put('models', { digest: 'first', file: new Blob() }, 'obsolete');
  await restartWorker({ digest: 'second' });
  await installUpdate();
  expect((await database.get('models', 'en')).digest).toBe('second');
  expect(await database.getAllKeys('models')).not.toContain('obsolete');
  expect(await sendFromPopup('listWords')).toEqual({ words: ['kept'] });
});

test('a model that was not cached at install is cached on first use', async () => {
  await expectIssue();
  expect(await (await openDB('tuzet')).getAllKeys('models')).toContain('en');
});

test.each([
  ['truncated', (bytes: Uint8Array) => new Blob([bytes.subarray(0, bytes.length >> 1)])],
  ['empty', () => new Blob()],
  ['corrupt in one bit', flipBit],
  ['not a Blob', () => 'text'],
])('a cached model that is %s is fetched once for concurrent requests', async (_name, corrupt) => {
  await installUpdate();
  const database = await openDB('tuzet');
  const { digest, file } = await database.get('models', 'en');
  await database.put('models', { digest, file: corrupt(new Uint8Array(await file.arrayBuffer())) }, 'en');
  await restartWorker();
  await Promise.all([expectIssue(), expectIssue(), expectIssue()]);
  expect(state.fetchedUrls).toEqual([ENGLISH_URL]);
  await restartWorker();
  await expectIssue();
  expect(state.fetchedUrls).toEqual([]);
});
