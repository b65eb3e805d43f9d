// Renders icons/icon.svg at the sizes that the manifest names.
import { readFileSync } from 'node:fs';
import { launchBrowser } from './browsers.ts';

const browser = await launchBrowser('chrome', {});
const page = await browser.newPage();
await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${readFileSync('icons/icon.svg')}`);
for (const size of [16, 32, 48, 128]) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `icons/${size}.png`, omitBackground: true });
}
await browser.close();
