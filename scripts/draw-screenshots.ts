// `npm run screenshots`: draws the images of the store listings from the built extension.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { SAMPLES } from '../src/popup/first-run/samples.ts';
import { BrowserFixture } from '../test/browser/page/fixture.ts';
import type { Tab } from '../test/browser/page/tab.ts';
import { DIST } from './paths.ts';

const OUTPUT_DIRECTORY = join(DIST, 'store');
/** Gives 1280 by 800 pixels, which both stores take, with text that is legible in a thumbnail. */
const VIEWPORT = { width: 800, height: 500, deviceScaleFactor: 1.6 };
const STYLES = `<style>
  html { height: 100%; overflow: hidden; background: linear-gradient(135deg, #0f766e, #134e4a) }
  body { margin: 28px 70px; font-family: system-ui, sans-serif }
  h1 { margin: 0 0 20px; color: #fff; font-size: 25px }
  textarea { box-sizing: border-box; width: 100%; height: 350px; padding: 16px 20px; border: 0; border-radius: 12px;
    outline: 0; font-size: 18px; line-height: 1.7; resize: none }
</style>`;

const fixture = new BrowserFixture();

async function saveImage(page: Page, name: string): Promise<void> {
  const path = join(OUTPUT_DIRECTORY, `${name}.png`);
  await page.screenshot({ path });
  console.log(path);
}

async function openScene(title: string, content: string): Promise<Tab> {
  const tab = await fixture.openPage(`${STYLES}<h1>${title}</h1>${content}`);
  await tab.page.setViewport(VIEWPORT);
  await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await tab.waitForIdle();
  return tab;
}

async function drawField(
  name: string,
  title: string,
  text: string,
  open: (tab: Tab) => Promise<unknown>,
): Promise<void> {
  const tab = await openScene(title, `<textarea>${text}</textarea>`);
  await open(tab);
  await tab.waitForIdle();
  await saveImage(tab.page, name);
}

async function drawPopup(): Promise<void> {
  const popup = await fixture.session.openPopup();
  await popup.setViewport({ ...VIEWPORT, width: 360, height: 400 });
  await popup.addStyleTag({ content: '.popup.tab { margin: 0; border: 0 }' });
  const source = `data:image/png;base64,${await popup.screenshot({ encoding: 'base64' })}`;
  const image = `<img src="${source}" width="360" style="display: block; margin: auto; border-radius: 12px">`;
  await saveImage((await openScene('Your settings and words stay on your device', image)).page, '4-popup');
}

async function drawPromotionalTile(): Promise<void> {
  const { page } =
    await fixture.openPage(`${STYLES}<style>svg { width: 120px } body { margin: 40px; text-align: center }
    </style>${readFileSync('icons/icon.svg')}<h1 style="font-size: 44px">Tuzet</h1>`);
  await page.setViewport({ width: 440, height: 280 });
  await saveImage(page, 'promotional-tile');
}

mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
try {
  await fixture.start('chrome');
  const [english, ...others] = SAMPLES.map(({ text }) => text);
  await drawField('1-card', 'Corrections that read the context', english, (tab) => tab.openCard('there'));
  await drawField('2-languages', 'Six languages, recognised as you write', others.join('\n'), (tab) =>
    tab.getWordBox('namhlnje'),
  );
  await drawField('3-fix-all', 'Review every issue, or fix all at once', english, (tab) => tab.openList());
  await drawPopup();
  await drawPromotionalTile();
} finally {
  await fixture.stop();
}
