import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { buildLicenceText, LIBRARY_LICENCES } from './packaged-files.ts';
import { DIST } from './paths.ts';

/** Adds the licences that whoever hosts the demo must pass on with the models. */
export function demoLicences(): Plugin {
  return {
    name: 'tuzet:demo-licences',
    generateBundle(): void {
      const libraryLicences = readFileSync(join(DIST, 'web', LIBRARY_LICENCES));
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: buildLicenceText() });
      this.emitFile({ type: 'asset', fileName: LIBRARY_LICENCES, source: libraryLicences });
    },
    writeBundle: ({ dir }) => console.log(`The demo is in ${dir}. To view it: npx vite preview --mode demo`),
  };
}
