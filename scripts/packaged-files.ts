import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { packagedModelPaths } from '../src/library/model-paths.ts';
import { buildLocaleFile, LOCALES } from '../src/locales/catalogue.ts';

export const LIBRARY_LICENCES = 'third-party.txt';
/** Leaves out the credits of the lemma models, which are not in the extension. */
const MODEL_TERMS = /^[^.]+\.credits\.md$|\.txt$/;

/** Returns our licence, and each model's credits and terms. */
export function buildLicenceText(): string {
  const licences = [
    readFileSync('NOTICE', 'utf8'),
    readFileSync('LICENSE', 'utf8'),
    `The bundled libraries' licences are in ${LIBRARY_LICENCES}.\n`,
  ];
  for (const name of readdirSync('models').filter((found) => MODEL_TERMS.test(found))) {
    licences.push(`${name}\n\n${readFileSync(join('models', name), 'utf8')}`);
  }
  // Without a byte-order mark, browsers guess the encoding of a text file.
  return `\ufeff${licences.join('\n\n')}`;
}

/** Adds what no module imports to the extension: models, their credits, our licence and the translations. */
export function packagedFiles(): Plugin {
  const files = new Map<string, string | Uint8Array>();
  const digests: Record<string, string> = {};
  for (const [code, path] of Object.entries(packagedModelPaths())) {
    const model = readFileSync(path);
    digests[code] = createHash('sha256').update(model).digest('hex');
    files.set(`models/${basename(path)}`, model);
  }
  files.set('licences.txt', buildLicenceText());
  for (const locale of LOCALES) files.set(`_locales/${locale}/messages.json`, JSON.stringify(buildLocaleFile(locale)));

  return {
    name: 'tuzet:packaged-files',
    config: () => ({ define: { PACKAGED_MODELS: JSON.stringify(digests) } }),
    generateBundle(): void {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
