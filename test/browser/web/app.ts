// A Vite application that uses `tuzet/web`, and tabs that show it in a browser with no extension.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { DIST } from '../../../scripts/paths.ts';
import { Tab } from '../page/tab.ts';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>App</title><link rel="icon" href="data:,">
<style>textarea, input, [contenteditable] { display: block; margin: 40px; width: 420px; font: 16px/1.5 sans-serif;
  border: 1px solid #888; padding: 6px }</style>
<body><textarea></textarea><input><div contenteditable="true"></div><script type="module" src="/main.js"></script>`;

/** Runs the extension's probe in the page's own world. It opens closed shadow roots by recording them. */
const PAGE_PROBE = `(() => {
  const roots = new WeakMap();
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init) {
    return roots.set(this, attachShadow.call(this, init)).get(this);
  };
  const chrome = { runtime: { sendMessage() {} }, dom: { openOrClosedShadowRoot: (element) => roots.get(element) } };
  ${readFileSync(new URL('../page/probe.js', import.meta.url), 'utf8')}
})()`;

export function writeApp(directory: string, script: string): void {
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, 'index.html'), HTML);
  writeFileSync(join(directory, 'main.js'), script);
}

/** Opens `url` with empty storage, and returns once `readyExpression` is truthy. */
export async function openApp(browser: Browser, url: string, readyExpression = 'window.isReady') {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  await page.evaluateOnNewDocument(PAGE_PROBE);
  const load = async () => {
    await page.goto(url);
    await page.waitForFunction(readyExpression, { polling: 50, timeout: 60_000 });
  };
  await load();
  return { tab: new Tab(page), errors, reload: load, [Symbol.asyncDispose]: () => context.close() };
}

/** Builds an application on the last build of `tuzet/web`, which it exposes as `window.attach`. Returns its directory. */
export function buildApp(directory: string): string {
  writeApp(
    directory,
    `import { attachSpellchecker, clearUserData } from ${JSON.stringify(join(DIST, 'web/index.js'))};
    Object.assign(window, { attach: attachSpellchecker, clearUserData, $: (selector) => document.querySelector(selector), isReady: true });`,
  );
  execFileSync(resolve('node_modules/.bin/vite'), ['build'], { cwd: directory });
  return join(directory, 'dist');
}
