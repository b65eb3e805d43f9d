import { crx } from '@crxjs/vite-plugin';
import { defineConfig, type UserConfig } from 'vite';
import { loadBuiltinsLazily } from './scripts/builtin-imports.ts';
import { bundleContentScripts } from './scripts/content-scripts.ts';
import { demoLicences } from './scripts/demo-licences.ts';
import { BROWSER_TARGETS, type BrowserName, buildManifest } from './scripts/manifest.ts';
import { LIBRARY_LICENCES, packagedFiles } from './scripts/packaged-files.ts';
import { DIST } from './scripts/paths.ts';
import { webAssets } from './scripts/web-assets.ts';

function configureExtension(browser: BrowserName): UserConfig {
  return {
    plugins: [crx({ manifest: buildManifest(browser), browser }), bundleContentScripts(), packagedFiles()],
    build: {
      outDir: `${DIST}/${browser}`,
      target: BROWSER_TARGETS,
      modulePreload: false,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      license: { fileName: LIBRARY_LICENCES },
      rolldownOptions: { input: { welcome: 'welcome.html' } },
    },
  };
}

/** The command and the library, with their dependencies bundled so that they start quickly. */
function configureNode(): UserConfig {
  return {
    plugins: [loadBuiltinsLazily()],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node26',
      outDir: `${DIST}/node`,
      license: { fileName: LIBRARY_LICENCES },
      rolldownOptions: {
        input: { cli: 'src/cli/main.ts', index: 'src/library/index.ts' },
        // Chunks stay two directories below the package's root, like the sources, for paths relative to `import.meta.url`.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
}

/** `tuzet/web`, its worker, and the library for browsers. The application's own bundler processes them further. */
function configureWeb(): UserConfig {
  return {
    plugins: [webAssets()],
    build: {
      outDir: `${DIST}/web`,
      target: BROWSER_TARGETS,
      license: { fileName: LIBRARY_LICENCES },
      lib: {
        entry: { index: 'src/web/index.ts', worker: 'src/web/worker.ts', library: 'src/web/library.ts' },
        formats: ['es'],
      },
    },
  };
}

/** A static page that uses the built `tuzet/web` as any application would. Its relative URLs work under any path. */
function configureDemo(): UserConfig {
  return {
    root: 'demo',
    base: './',
    resolve: { alias: { 'tuzet/web': `${DIST}/web/index.js` } },
    plugins: [demoLicences()],
    build: { outDir: `${DIST}/demo`, target: BROWSER_TARGETS },
  };
}

function configureMode(mode: string): UserConfig {
  if (mode === 'node') return configureNode();
  if (mode === 'demo') return configureDemo();
  if (mode === 'web') return configureWeb();
  return configureExtension(mode === 'firefox' ? 'firefox' : 'chrome');
}

export default defineConfig(({ mode }) => {
  const config = configureMode(mode);
  return {
    ...config,
    logLevel: 'warn',
    publicDir: false,
    build: { ...config.build, emptyOutDir: true, reportCompressedSize: false },
  };
});
