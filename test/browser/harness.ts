// Real headless browsers with the built extension, and a local server for the pages that they visit.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, LaunchOptions, Page, WebWorker } from 'puppeteer-core';
import { launchBrowser } from '../../scripts/browsers.ts';
import type { BrowserName } from '../../scripts/manifest.ts';
import { DIST } from '../../scripts/paths.ts';

export type { BrowserName };

/** Set `TUZET_BROWSERS=chrome` to run the suites in one browser only. */
const SELECTED_BROWSERS = (process.env.TUZET_BROWSERS ?? 'chrome,firefox,oldest-firefox').split(',');
export const BROWSERS = SELECTED_BROWSERS.filter((name) => name !== 'oldest-firefox') as BrowserName[];
export const TESTS_OLDEST_FIREFOX = SELECTED_BROWSERS.includes('oldest-firefox');

/** Polls until `probe` gives something truthy, and returns that. */
export async function waitUntil<T>(probe: () => T | Promise<T>, description = String(probe)): Promise<NonNullable<T>> {
  const deadline = Date.now() + 45_000;
  while (Date.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await sleep(40);
  }
  throw new Error(`Timed out waiting for ${description}`);
}

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

type Route = string | { body: string; headers: Record<string, string> };

export interface Server {
  /** `localhost` and `127.0.0.1` count as two sites. */
  url(path?: string, host?: 'localhost' | '127.0.0.1'): string;
  /** The path of every request so far. */
  requests: string[];
  close(): void;
}

/** Serves `routes` (path to content), and any other path from `directory`. */
export async function startServer(routes: Record<string, Route>, directory?: string): Promise<Server> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://localhost').pathname;
    requests.push(path);
    const route = routes[path];
    const { body, headers } = typeof route === 'object' ? route : { body: route, headers: {} };
    const file = directory && join(directory, path === '/' ? 'index.html' : path);
    const content = body ?? (file && (await readFile(file).catch(() => undefined)));
    const type = `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8`;
    response.writeHead(content === undefined ? 404 : 200, { 'content-type': type, ...headers }).end(content);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return {
    url: (path = '/', host = 'localhost') => `http://${host}:${port}${path}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

export interface SessionOptions extends Pick<LaunchOptions, 'args' | 'env' | 'executablePath' | 'extraPrefsFirefox'> {
  /** False leaves the extension out until `install()` is called. */
  install?: boolean;
  /** Files to create in the profile before the browser starts, by name. */
  profileFiles?: Record<string, string>;
  /** The built extension; by default `$TUZET_DIST/<browser>`. */
  directory?: string;
}

const FIREFOX_PREFS = {
  // A temporary add-on is removed on exit; these keep its data, as for an installed one.
  'extensions.webextensions.keepStorageOnUninstall': true,
  'extensions.webextensions.keepUuidOnUninstall': true,
};

/** One browser profile with Tuzet in it. */
export class Session {
  browser!: Browser;
  /** The first-run page, which stays open in the background: `chrome.*` can be called through it. */
  extensionPage!: Page;
  /** Such as `chrome-extension://ID`. */
  origin = '';

  readonly name: BrowserName;
  readonly profile: string;
  private readonly options: SessionOptions;

  private constructor(name: BrowserName, profile: string, options: SessionOptions) {
    this.name = name;
    this.profile = profile;
    this.options = options;
  }

  static async launch(name: BrowserName, options: SessionOptions = {}): Promise<Session> {
    const session = new Session(name, await mkdtemp(join(tmpdir(), 'tuzet-profile-')), options);
    for (const [file, content] of Object.entries(options.profileFiles ?? {})) {
      await writeFile(join(session.profile, file), content);
    }
    await session.start();
    if (options.install !== false) await session.install();
    return session;
  }

  private async start() {
    const { args, env, executablePath, extraPrefsFirefox } = this.options;
    this.browser = await launchBrowser(this.name, {
      args,
      env,
      executablePath,
      userDataDir: this.profile,
      defaultViewport: { width: 1000, height: 760 },
      timeout: 120_000,
      extraPrefsFirefox: { ...FIREFOX_PREFS, ...extraPrefsFirefox },
    });
  }

  /** Returns once the models are stored. */
  async install() {
    await this.browser.installExtension(this.options.directory ?? join(DIST, this.name));
    this.extensionPage = await this.findPage('/welcome.html');
    this.origin = await this.extensionPage.evaluate(() => `${location.protocol}//${location.host}`);
  }

  /** Firefox reports `about:blank` as the address of an extension's page, so each page is asked for its own. */
  findPage(path: string, known: Page[] = []): Promise<Page> {
    return waitUntil(async () => {
      for (const page of await this.browser.pages()) {
        if (known.includes(page)) continue;
        const address = await page.evaluate(() => document.readyState === 'complete' && location.href).catch(() => '');
        if (address && /^\w+-extension:/.test(address) && address.endsWith(path)) return page;
      }
    }, path);
  }

  /** Opens `url` in a new tab, in front. */
  async open(url: string): Promise<Page> {
    const page = await this.browser.newPage();
    await page.goto(url);
    await page.bringToFront();
    return page;
  }

  /** Opens the popup as a tab, in front. It is about the tab that was in front before. */
  async openPopup(): Promise<Page> {
    const known = await this.browser.pages();
    await this.extensionPage.evaluate(`chrome.tabs.create({ url: '/popup.html' }).then(() => {})`);
    const page = await this.findPage('/popup.html', known);
    await waitUntil(() => page.evaluate(() => document.querySelector('select') !== null), 'the popup to load');
    return page;
  }

  /** Sends a request to the background as the popup would, and returns its value. */
  async sendRequest(request: { type: string; [key: string]: unknown }) {
    const reply = await this.extensionPage.evaluate(`chrome.runtime.sendMessage(${JSON.stringify(request)})`);
    const { ok, value, error } = reply as { ok: boolean; value: Record<string, unknown>; error: string };
    if (!ok) throw new Error(error);
    return value;
  }

  /** Does what a manifest shortcut does, since automated key presses never reach the browser's own shortcuts. */
  sendCommand(command: string) {
    return this.notifyActiveTabs({ type: 'command', command });
  }

  async notifyActiveTabs(notification: object) {
    await this.extensionPage.evaluate(`chrome.tabs.query({ active: true }).then((tabs) => {
      for (const tab of tabs) chrome.tabs.sendMessage(tab.id, ${JSON.stringify(notification)}).catch(() => {});
    })`);
  }

  /** Chromium only: the running service worker. */
  async getWorker(): Promise<WebWorker> {
    await this.sendRequest({ type: 'status' });
    const target = await this.browser.waitForTarget((found) => found.type() === 'service_worker');
    return (await target.worker()) as WebWorker;
  }

  /** Stops the background at once, as the browser may at any moment. The next message starts it again. */
  async stopWorker() {
    if (this.name === 'firefox') return this.stopFirefoxBackground();
    const client = await this.extensionPage.createCDPSession();
    await client.send('ServiceWorker.enable');
    await client.send('ServiceWorker.stopAllWorkers');
    await client.detach();
  }

  /** Firefox stops a background only when it is idle, so launch it with `SHORT_IDLE`. */
  private async stopFirefoxBackground() {
    const running = `chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] }).then((found) => found.length)`;
    await waitUntil(async () => (await this.extensionPage.evaluate(running)) === 0, 'the background to stop');
  }

  /** Quits the browser and starts it again with the same profile. */
  async restart() {
    await this.browser.close();
    await this.start();
    await this.install();
  }

  async close() {
    await this.browser.close();
    await rm(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Options for a session in which `stopWorker` is used in Firefox. */
export const SHORT_IDLE: SessionOptions = { extraPrefsFirefox: { 'extensions.background.idle.timeout': 1000 } };
