import browser, { type Runtime } from 'webextension-polyfill';
import { getSiteKey } from '../protocol/preferences.ts';
import type { SenderContext } from '../service/index.ts';
import type { SiteAccess } from './site-access.ts';

/** The polyfill's types lack these fields. `documentLifecycle` exists only in Chromium. */
export type MessageSender = Runtime.MessageSender & { origin?: string; documentLifecycle?: string };

export function isExtensionPage({ url }: MessageSender): boolean {
  return url?.startsWith(browser.runtime.getURL('/')) ?? false;
}

/**
 * Returns the site key of the sender's top-level document. `tab.url` names another document while the sender is
 * prerendered or cached, or a navigation is committing. A prerendered page loads no cross-origin frame until it is
 * activated, so its frames have its own origin.
 */
function getSenderSite({ tab, url, origin, frameId, documentLifecycle = 'active' }: MessageSender): string | null {
  // A blank tab or frame has the origin of the page that opened it.
  const ownSite = getSiteKey(url) ?? getSiteKey(origin);
  return frameId === 0 || documentLifecycle !== 'active' ? ownSite : (getSiteKey(tab?.url) ?? ownSite);
}

/** Uses only what the browser reports about `sender`, never the contents of its message. */
export async function getSenderContext(sender: MessageSender, siteAccess: SiteAccess): Promise<SenderContext> {
  const site = getSenderSite(sender);
  return {
    site,
    isPrivate: sender.tab?.incognito ?? false,
    isPractice: isExtensionPage(sender),
    hasAccess: site === null || (await siteAccess.canAccessTab(sender.tab?.id)),
  };
}
