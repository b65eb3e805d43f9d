import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export async function buildGallery(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: fileURLToPath(new URL('.', import.meta.url)),
    logLevel: 'error',
    // Draft.js expects Node's `global`, and the test runner's NODE_ENV would choose the editors' debug builds.
    define: { global: 'globalThis', 'process.env.NODE_ENV': '"production"' },
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: { outDir, minify: false, reportCompressedSize: false },
  });
}
