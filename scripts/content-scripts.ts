import type { CrxPlugin } from '@crxjs/vite-plugin';
import { build, type Rolldown } from 'vite';
import manifest from '../manifest.json' with { type: 'json' };
import { BROWSER_TARGETS } from './manifest.ts';

/** The worker injects it on demand. */
const PANELS_SCRIPT = 'src/content/panels.ts';

const getOutputPath = (sourcePath: string): string => sourcePath.replace(/\.ts$/, '.js');

async function bundleScript(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { write: false, target: BROWSER_TARGETS, lib: { entry, formats: ['iife'], name: 'tuzet' } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/**
 * Bundles each content script of manifest.json as one IIFE. CRXJS's default loader needs web-accessible resources,
 * which pages can read, and its `standaloneFiles` passes Vite 8 an option that causes a warning.
 */
export function bundleContentScripts(): CrxPlugin {
  return {
    name: 'tuzet:content-scripts',
    enforce: 'post',
    async renderCrxManifest(rendered): Promise<typeof rendered> {
      for (const path of [...manifest.content_scripts.flatMap(({ js }) => js), PANELS_SCRIPT]) {
        this.emitFile({ type: 'asset', fileName: getOutputPath(path), source: await bundleScript(path) });
      }
      const scripts = manifest.content_scripts.map((script) => ({ ...script, js: script.js.map(getOutputPath) }));
      return { ...rendered, content_scripts: scripts };
    },
  };
}
