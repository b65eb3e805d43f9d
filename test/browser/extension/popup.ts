import type { Page } from 'puppeteer-core';
import { expect } from 'vitest';
import type { BrowserFixture } from '../page/fixture.ts';
import type { Tab } from '../page/tab.ts';

export const FIELD = '<textarea rows="5"></textarea>';

/** A page object for the popup. */
export class Popup {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  static async open(fixture: BrowserFixture, section?: string): Promise<Popup> {
    const popup = new Popup(await fixture.session.openPopup());
    if (section) await popup.click(`#${section} summary`);
    return popup;
  }

  /** Returns a function for `expect.poll`. */
  queryTexts(selector: string): () => Promise<string[]> {
    return () => this.page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
  }

  /** Waits for `selector`, and for every pending action to finish. */
  async waitForElement(selector: string): Promise<void> {
    await expect.poll(this.queryTexts(`body:not(:has(.busy)) ${selector}`), { message: selector }).not.toEqual([]);
  }

  /** Moves the pointer away first, so that two clicks at one position do not count as a double click. */
  async click(selector: string): Promise<void> {
    await this.waitForElement(selector);
    await this.page.mouse.click(1, 1);
    await this.page.click(selector);
  }

  /** Sets the file of a section's chooser. Firefox's automation cannot open the chooser in an extension page. */
  selectFile(section: string, content: string | Uint8Array): Promise<void> {
    return this.selectFiles(section, { file: content });
  }

  async selectFiles(section: string, contentsByName: Record<string, string | Uint8Array>): Promise<void> {
    await this.waitForElement(`#${section} [type=file]`);
    await this.page.$eval(
      `#${section} [type=file]`,
      (chooser: HTMLInputElement, files) => {
        const transfer = new DataTransfer();
        for (const [name, base64] of files) {
          transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        }
        chooser.files = transfer.files;
        chooser.dispatchEvent(new Event('change', { bubbles: true }));
      },
      Object.entries(contentsByName).map(([name, content]) => [name, Buffer.from(content).toString('base64')]),
    );
  }

  async expectText(selector: string, text: string): Promise<void> {
    await expect.poll(this.queryTexts(selector)).toEqual([expect.stringContaining(text)]);
  }

  expectStatus(section: string, text: string): Promise<void> {
    return this.expectText(`#${section} [role=status]`, text);
  }

  async closeAndActivate(tab: Tab): Promise<void> {
    await this.page.close();
    await tab.page.bringToFront();
    // A hidden tab applies changed settings only once it is shown.
    await tab.page.waitForFunction('!document.hidden', { polling: 20 });
  }
}

export async function openFieldWithText(fixture: BrowserFixture, text: string): Promise<Tab> {
  const tab = await fixture.openPage(FIELD);
  await tab.type(text);
  return tab;
}

/** Selects the language called `name` for the site of `tab`. */
export async function selectSiteLanguage(fixture: BrowserFixture, tab: Tab, name: string): Promise<void> {
  const popup = await Popup.open(fixture);
  const options = await popup.page.$$eval('#language option', (all) => all.map(({ text, value }) => [text, value]));
  const language = Object.fromEntries(options)[name];
  await popup.page.select('#language', language);
  await expect
    .poll(() => fixture.session.sendRequest({ type: 'getPopupData', site: 'localhost' }))
    .toMatchObject({ sites: [['localhost', { language }]] });
  await popup.closeAndActivate(tab);
}
