// A browser with the built extension and the probe, and a server for the gallery and for pages written in a test.
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from '../../../scripts/paths.ts';
import type { FieldRequest } from '../../../src/protocol/field-messages.ts';
import { buildGallery } from '../../gallery/build.ts';
import type { EditorName } from '../../gallery/catalogue.ts';
import { type BrowserName, type Server, Session, type SessionOptions, startServer } from '../harness.ts';
import { Tab } from './tab.ts';

export interface FixtureOptions extends SessionOptions {
  /** Makes the probe report every misspelling as `sure`, and no other issue. */
  pinsSure?: boolean;
}

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="/page.css">`;
const STYLES = `body { font: 16px/1.5 sans-serif; margin: 24px }
textarea, input, [contenteditable=true] { font: inherit; width: 420px; border: 1px solid #888; padding: 6px }`;

async function copyExtension(name: BrowserName, directory: string, pinsSure: boolean): Promise<void> {
  await cp(join(DIST, name), directory, { recursive: true });
  const probe = await readFile(new URL('probe.js', import.meta.url), 'utf8');
  await writeFile(join(directory, 'probe.js'), `globalThis.pinsSure = ${pinsSure};\n${probe}`);
  const manifest = JSON.parse(await readFile(join(directory, 'manifest.json'), 'utf8'));
  manifest.content_scripts[0].js.unshift('probe.js');
  await writeFile(join(directory, 'manifest.json'), JSON.stringify(manifest));
}

export class BrowserFixture {
  session!: Session;
  server!: Server;
  /** A temporary directory that `stop` removes. */
  directory = '';
  readonly #routes: Parameters<typeof startServer>[0] = { '/page.css': STYLES };
  #tabs: Tab[] = [];
  #gallery: Promise<void> | undefined;

  async start(name: BrowserName, { pinsSure = false, ...options }: FixtureOptions = {}): Promise<void> {
    this.directory = await mkdtemp(join(tmpdir(), 'tuzet-fixture-'));
    const extension = join(this.directory, 'extension');
    await copyExtension(name, extension, pinsSure);
    this.server = await startServer(this.#routes, join(this.directory, 'gallery'));
    this.session = await Session.launch(name, { ...options, directory: extension });
  }

  /** Serves `body` as a page of its own, and returns its path. */
  servePage(body: string, headers: Record<string, string> = {}): string {
    const path = `/${Object.keys(this.#routes).length}.html`;
    this.#routes[path] = { body: HEAD + body, headers };
    return path;
  }

  serveScript(path: string, source: string): void {
    this.#routes[path] = source;
  }

  async openUrl(url: string): Promise<Tab> {
    const tab = new Tab(await this.session.open(url));
    this.#tabs.push(tab);
    return tab;
  }

  /** Opens `body` with the focus in its first field, if it has one. */
  async openPage(body: string, headers?: Record<string, string>): Promise<Tab> {
    const tab = await this.openUrl(this.server.url(this.servePage(body, headers)));
    await tab.page.evaluate(() => document.querySelector<HTMLElement>('textarea, input, [contenteditable]')?.focus());
    return tab;
  }

  /** Opens an editor of the gallery, holding `text` and the focus. */
  async openEditor(name: EditorName, text = ''): Promise<Tab> {
    this.#gallery ??= buildGallery(join(this.directory, 'gallery'));
    await this.#gallery;
    const tab = await this.openUrl(this.server.url(`/?editor=${name}`));
    await tab.page.waitForFunction('window.editor', { polling: 20 });
    if (text) await tab.page.evaluate((draft) => window.editor.load(draft), text);
    await tab.evaluate('editor.focus()');
    return tab;
  }

  /** Returns a function that lists every request that content scripts send from now on. */
  async recordRequests(): Promise<() => Promise<FieldRequest[]>> {
    const { extensionPage } = this.session;
    await extensionPage.evaluate(`
      if (!window.requests) chrome.runtime.onMessage.addListener((request) => { requests.push(request); });
      window.requests = [];`);
    return async () => JSON.parse((await extensionPage.evaluate('JSON.stringify(requests)')) as string);
  }

  async closeTabs(): Promise<void> {
    for (const { page } of this.#tabs.splice(0)) await page.close();
  }

  async stop(): Promise<void> {
    await this.session?.close();
    this.server?.close();
    await rm(this.directory, { recursive: true, force: true });
  }
}
