import type { SiteSettingsUpdate } from '../protocol/popup-messages.ts';
import type { Preferences, SiteOverrides, SiteSettings } from '../protocol/preferences.ts';
import { getPrimaryLanguage } from '../text/language-tag.ts';
import { CachedRecord } from './cached-record.ts';
import type { CheckerProvider } from './checker-provider.ts';
import type { UserDataStore } from './stores.ts';

interface StoredSettings {
  preferences: Partial<Preferences>;
  sites: Map<string, SiteOverrides>;
}

/** Deletes the site's entry, and so its name, if it has no override. */
function setOverrides(sites: StoredSettings['sites'], site: string, { enabled, language }: SiteSettingsUpdate): void {
  const overrides = { ...(enabled === false && { enabled }), ...(language && { language }) };
  if (Object.keys(overrides).length > 0) sites.set(site, overrides);
  else sites.delete(site);
}

/** Preferences and site overrides. Methods that write return whether the settings changed. */
export class SettingsRepository {
  readonly #record: CachedRecord<'settings', StoredSettings>;
  readonly #checkerProvider: CheckerProvider;
  readonly #getBrowserLanguages: () => readonly string[];

  constructor(store: UserDataStore, checkerProvider: CheckerProvider, getBrowserLanguages: () => readonly string[]) {
    this.#record = new CachedRecord(store, 'settings', { preferences: {}, sites: [] }, ({ preferences, sites }) => ({
      preferences,
      sites: new Map(sites),
    }));
    this.#checkerProvider = checkerProvider;
    this.#getBrowserLanguages = getBrowserLanguages;
  }

  /** Returns the stored preferences over the defaults. An unavailable `language` reads as `auto` but stays stored. */
  async getPreferences(): Promise<Preferences> {
    const { preferences } = await this.#record.getView();
    return {
      layout: preferences.layout ?? null,
      sensitivity: preferences.sensitivity ?? 'balanced',
      language: await this.#selectLanguage(preferences.language),
      preferredLanguages: preferences.preferredLanguages ?? (await this.#getPresetLanguages()),
      autocorrect: await this.isAutocorrectEnabled(),
      interfaceLanguage: await this.getInterfaceLanguage(),
    };
  }

  /** Returns only the preferences that the user has set. */
  async getStoredPreferences(): Promise<Partial<Preferences>> {
    return (await this.#record.getView()).preferences;
  }

  /** Reads no model. */
  async isAutocorrectEnabled(): Promise<boolean> {
    return (await this.#record.getView()).preferences.autocorrect ?? false;
  }

  /** Returns null if the interface follows the browser. Reads no model. */
  async getInterfaceLanguage(): Promise<Preferences['interfaceLanguage']> {
    return (await this.#record.getView()).preferences.interfaceLanguage ?? null;
  }

  updatePreferences(update: Partial<Preferences>): Promise<boolean> {
    return this.#record.update((stored) => ({ ...stored, preferences: { ...stored.preferences, ...update } }));
  }

  /** Adds `code` to a list that the user has edited. The preset list includes every pack already. */
  addPreferredLanguage(code: string): Promise<boolean> {
    return this.#record.update((stored) => {
      const codes = stored.preferences.preferredLanguages;
      if (!codes || codes.includes(code)) return stored;
      return { ...stored, preferences: { ...stored.preferences, preferredLanguages: [...codes, code] } };
    });
  }

  /** Reads no model, so that it is cheap enough for every frame that loads. */
  async isSiteEnabled(site: string | null): Promise<boolean> {
    const { sites } = await this.#record.getView();
    return site === null || sites.get(site)?.enabled !== false;
  }

  /** A site whose language is unavailable follows the default language. */
  async getSiteSettings(site: string | null): Promise<SiteSettings> {
    const { preferences, sites } = await this.#record.getView();
    const siteLanguage = site === null ? undefined : sites.get(site)?.language;
    return {
      enabled: await this.isSiteEnabled(site),
      language: await this.#selectLanguage(siteLanguage, preferences.language),
    };
  }

  async listSites(): Promise<[site: string, overrides: SiteOverrides][]> {
    return [...(await this.#record.getView()).sites].sort(([a], [b]) => a.localeCompare(b));
  }

  updateSiteSettings(site: string, update: SiteSettingsUpdate): Promise<boolean> {
    return this.#record.update((stored) => {
      const sites = new Map(stored.sites);
      setOverrides(sites, site, { ...sites.get(site), ...update });
      return { ...stored, sites: [...sites] };
    });
  }

  /** Replaces all preferences, and the overrides of each site in `entries`. */
  restoreSettings(preferences: Partial<Preferences>, entries: ({ site: string } & SiteOverrides)[]): Promise<boolean> {
    return this.#record.update((stored) => {
      const sites = new Map(stored.sites);
      for (const entry of entries) setOverrides(sites, entry.site, entry);
      return { preferences, sites: [...sites] };
    });
  }

  /** Returns the first of `candidates` that is available, or `auto`. */
  async #selectLanguage(...candidates: (string | undefined)[]): Promise<string> {
    for (const code of candidates) {
      if (code && (code === 'auto' || (await this.#checkerProvider.hasLanguage(code)))) return code;
    }
    return 'auto';
  }

  async #getPresetLanguages(): Promise<string[]> {
    const browserCodes = this.#getBrowserLanguages().map(getPrimaryLanguage);
    return [...new Set([...browserCodes, ...(await this.#checkerProvider.listPackCodes())])];
  }
}
