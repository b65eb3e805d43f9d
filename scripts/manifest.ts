// Derives each browser's manifest from manifest.json, which is written for Chromium.
import type { ManifestV3Export } from '@crxjs/vite-plugin';
import source from '../manifest.json' with { type: 'json' };

export type BrowserName = 'chrome' | 'firefox';

export const MIN_FIREFOX_VERSION = 140;
export const BROWSER_TARGETS: string[] = [`chrome${source.minimum_chrome_version}`, `firefox${MIN_FIREFOX_VERSION}`];

function buildFirefoxManifest(): Pick<typeof source, 'manifest_version' | 'name' | 'version'> &
  Record<string, unknown> {
  const { minimum_chrome_version: _, background, permissions, ...shared } = source;
  return {
    ...shared,
    background: { scripts: [background.service_worker], type: background.type },
    // `storage` replaces IndexedDB under "Never remember history".
    permissions: [...permissions, 'storage'],
    browser_specific_settings: {
      gecko: {
        id: '{6d0c6f0e-3b5a-4c57-9d1e-7a2f5b8c41e3}',
        strict_min_version: `${MIN_FIREFOX_VERSION}.0`,
        data_collection_permissions: { required: ['none'] },
      },
    },
  };
}

/** Omits `content_scripts`, which `bundleContentScripts` adds. */
export function buildManifest(browser: BrowserName): ManifestV3Export {
  return { ...(browser === 'firefox' ? buildFirefoxManifest() : source), content_scripts: [] } as ManifestV3Export;
}
