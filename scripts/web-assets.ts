// Writes `assets.js`, through which an application's bundler finds the worker and the models of `tuzet/web`.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { readModelInfo } from '../src/engine/index.ts';
import { packagedModelPaths } from '../src/library/model-paths.ts';
import { getBodyOffset } from '../src/model/container.ts';
import { FOREIGN_MODEL_CODE } from '../src/model/tables.ts';

const MODULE_NAME = 'assets.js';
const HEADERS_NAME = 'tuzet-headers.bin';

/** Bundlers recognise only `new URL` with a literal path, which Vite's library mode would turn into a `data:` URL. */
function formatAsset(path: string, bytes: Uint8Array): string {
  return `url: new URL('${path}', import.meta.url).href, size: ${bytes.length}, digest: '${hash('sha256', bytes)}'`;
}

async function buildFiles(): Promise<Record<string, string | Uint8Array>> {
  const languages = ['auto'];
  const headers: Uint8Array[] = [];
  const models: string[] = [];
  for (const [code, path] of Object.entries(packagedModelPaths())) {
    const bytes = readFileSync(path);
    const file = new Blob([bytes]);
    const header = bytes.subarray(0, await getBodyOffset(file));
    const offsets = `headerOffset: ${Buffer.concat(headers).length}, headerSize: ${header.length}`;
    models.push(`      ${code}: { ${formatAsset(`../../models/${code}.tzm`, bytes)}, ${offsets} },`);
    headers.push(header);
    if (code === FOREIGN_MODEL_CODE) continue;
    languages.push(code, ...(await readModelInfo(file)).varieties.map((variety) => variety.code));
  }
  const source = `export const LANGUAGES = ${JSON.stringify([...new Set(languages)])};

export function createWorker() {
  return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
}

export function getModelManifest() {
  return {
    headers: { ${formatAsset(`./${HEADERS_NAME}`, Buffer.concat(headers))} },
    models: {
${models.join('\n')}
    },
  };
}
`;
  return { [MODULE_NAME]: source, [HEADERS_NAME]: Buffer.concat(headers) };
}

export function webAssets(): Plugin {
  return {
    name: 'tuzet:web-assets',
    enforce: 'pre',
    resolveId: (id) => (id === `./${MODULE_NAME}` ? { id, external: true } : undefined),
    async generateBundle(): Promise<void> {
      for (const [fileName, source] of Object.entries(await buildFiles())) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
