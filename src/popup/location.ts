import browser from 'webextension-polyfill';
import { getSiteKey } from '../protocol/preferences.ts';

export interface PopupLocation {
  /** True for the options page, which is the popup shown in a tab. */
  isInTab: boolean;
  /** The site of the active tab, or for the options page of the most recently used one. */
  site: string | null;
}

export async function getPopupLocation(): Promise<PopupLocation> {
  const isInTab = (await browser.tabs.getCurrent()) !== undefined;
  const tabs = await browser.tabs.query(isInTab ? { currentWindow: true } : { currentWindow: true, active: true });
  const tabsByRecency = tabs.toSorted((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  return { isInTab, site: tabsByRecency.map((tab) => getSiteKey(tab.url)).find(Boolean) ?? null };
}
