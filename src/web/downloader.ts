import type { Asset } from './worker-messages.ts';

/** How long a failed download is not repeated. */
export const RETRY_DELAY_MS = 10_000;

export class DownloadError extends Error {
  constructor(url: string, reason: string) {
    super(`Tuzet could not download ${url}: ${reason}`);
  }
}

async function fetchAsset({ url, size }: Asset): Promise<Blob> {
  const rejectDownload = ({ message }: Error): Promise<never> => Promise.reject(new DownloadError(url, message));
  // IndexedDB is the cache. The HTTP cache would hold a second copy, or keep a wrong response.
  const response = await fetch(url, { cache: 'no-store' }).catch(rejectDownload);
  if (!response.ok) throw new DownloadError(url, `HTTP status ${response.status}`);
  const file = await response.blob().catch(rejectDownload);
  // The server of a single-page application answers a wrong path with its HTML.
  if (file.size !== size) throw new DownloadError(url, `expected ${size} bytes, received ${file.size} (${file.type})`);
  return file;
}

/** Returns a function that downloads each asset once, however often a corrupt model makes the service ask for it. */
export function createDownloader(): (asset: Asset) => Promise<Blob> {
  const downloads = new Map<string, Promise<Blob>>();
  return (asset) => {
    let download = downloads.get(asset.url);
    if (download) return download;
    download = fetchAsset(asset);
    downloads.set(asset.url, download);
    download.catch(() => setTimeout(() => downloads.delete(asset.url), RETRY_DELAY_MS));
    return download;
  };
}
