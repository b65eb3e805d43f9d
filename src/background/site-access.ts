import browser from 'webextension-polyfill';
import { getMessage } from '../locales/translate.ts';
import { WEB_ORIGINS } from '../protocol/preferences.ts';
import { AsyncLazy } from '../service/async-lazy.ts';

/** Tracks the host permissions, which the user can withdraw at any time. */
export class SiteAccess {
  readonly #hasAllSites = new AsyncLazy(() => browser.permissions.contains({ origins: WEB_ORIGINS }));

  /** A content script keeps running after access is withdrawn. `tabs.get` omits the URL of an inaccessible tab. */
  async canAccessTab(tabId: number | undefined): Promise<boolean> {
    if (await this.#hasAllSites.get()) return true;
    return tabId !== undefined && Boolean((await browser.tabs.get(tabId)).url);
  }

  /** Reads the permissions again, and marks the toolbar button if no website is accessible. */
  async refreshState(): Promise<void> {
    this.#hasAllSites.invalidate();
    const { origins = [] } = await browser.permissions.getAll();
    const hasAnySite = origins.some((pattern) => /^(https?:|\*:|<all_urls>)/.test(pattern));
    await browser.action.setBadgeText({ text: hasAnySite ? '' : '!' });
    await browser.action.setTitle({ title: hasAnySite ? '' : getMessage('accessWithdrawn') });
  }
}
