import type { LayoutName, Sensitivity } from '../engine/types.ts';
import type { Locale } from '../locales/catalogue.ts';

export const SENSITIVITIES = ['careful', 'balanced', 'thorough'] as const satisfies Sensitivity[];

/** Settings that apply on every site. */
export interface Preferences {
  /** The language of sites with no override: `auto` or a language code. */
  language: string;
  /** Null for the language's default layout. */
  layout: LayoutName | null;
  sensitivity: Sensitivity;
  /** Codes of the languages that the user writes, including those with no model. */
  preferredLanguages: string[];
  /** The "Correct as I type" switch. */
  autocorrect: boolean;
  /** Null for the browser's interface language. */
  interfaceLanguage: Locale | null;
}

/** The settings in effect on one site. */
export interface SiteSettings {
  enabled: boolean;
  language: string;
}

/** The settings that the user set for one site. An absent field follows the default. */
export type SiteOverrides = Partial<SiteSettings>;

/** The settings that a web application gives one field. */
export interface FieldOverrides extends Partial<Pick<Preferences, 'language' | 'sensitivity' | 'autocorrect'>> {
  /** Accepted together with the personal dictionary. */
  words?: readonly string[];
}

/** The site key shared by all local files. */
export const LOCAL_FILES = 'file:';

/** Returns the key under which the overrides for `url` are stored, or null if `url` belongs to no site. */
export function getSiteKey(url: string | undefined): string | null {
  const parsed = url ? URL.parse(url) : null;
  if (!parsed) return null;
  const { protocol, hostname, origin } = parsed;
  if (protocol === 'blob:') return getSiteKey(origin);
  if (protocol === LOCAL_FILES) return LOCAL_FILES;
  return /^https?:$/.test(protocol) ? hostname.replace(/^www\./, '') : null;
}

/** The host permissions that checking on every website needs. */
export const WEB_ORIGINS = ['http://*/*', 'https://*/*'];
