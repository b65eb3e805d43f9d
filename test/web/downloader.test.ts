import { afterEach, expect, test, vi } from 'vitest';
import { createDownloader, RETRY_DELAY_MS } from '../../src/web/downloader.ts';

const ASSET = { url: 'https://app.example/en.tzm', size: 5, digest: '' };

afterEach(() => void vi.unstubAllGlobals().useRealTimers());

test.each([
  ['HTTP status 503', async () => new Response('', { status: 503 })],
  ['expected 5 bytes, received 6 (text/html)', async () => new Response(new Blob(['<html>'], { type: 'text/html' }))],
  ['Failed to fetch', () => Promise.reject(new TypeError('Failed to fetch'))],
])('a download that fails with "%s" is repeated only after RETRY_DELAY_MS', async (reason, respond) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const fetchMock = vi.fn(async () => new Response('model')).mockImplementationOnce(respond);
  vi.stubGlobal('fetch', fetchMock);
  const downloadAsset = createDownloader();
  await expect(downloadAsset(ASSET)).rejects.toThrow(`Tuzet could not download ${ASSET.url}: ${reason}`);
  await expect(downloadAsset(ASSET)).rejects.toThrow(reason);
  vi.advanceTimersByTime(RETRY_DELAY_MS);
  expect(await (await downloadAsset(ASSET)).text()).toBe('model');
  await downloadAsset(ASSET);
  expect(fetchMock).toHaveBeenCalledTimes(2);
});
