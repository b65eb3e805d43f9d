import type { Checker, CheckOptions, CheckResult } from '../engine/index.ts';
import type { FieldOverrides } from '../protocol/preferences.ts';
import type { CheckerProvider } from './checker-provider.ts';
import type { DictionaryRepository } from './dictionary.ts';
import type { DictionaryImporter } from './dictionary-import.ts';
import type { DismissalRepository } from './dismissals.ts';
import type { PackRepository } from './packs.ts';
import type { ReplacementRepository } from './replacements.ts';
import type { SettingsRepository } from './settings.ts';

/** A stored change that can alter check results: on one `site`, or on all if that is absent. */
export interface Change {
  site?: string;
}

export type CheckText = (checker: Checker, text: string, options: CheckOptions) => Promise<CheckResult>;

/** What the request handlers depend on. */
export interface ServiceContext {
  checkerProvider: CheckerProvider;
  dictionary: DictionaryRepository;
  dictionaryImporter: DictionaryImporter;
  dismissals: DismissalRepository;
  packs: PackRepository;
  replacements: ReplacementRepository;
  settings: SettingsRepository;
  usesFallbackStore: boolean;
  checkText: CheckText;
  getBrowserLanguages(): readonly string[];
  /** Awaits `write`, and reports `change` to the host unless `write` resolves to false. Returns an empty response. */
  commitChange(write: Promise<unknown>, change?: Change): Promise<object>;
}

/** The origin of a field request, as established by the host. */
export interface SenderContext {
  /** The site key of the top-level document. */
  site: string | null;
  isPrivate: boolean;
  /** The first-run page, whose samples are in every language whatever the default language is. */
  isPractice: boolean;
  /** False if the user has withdrawn the host's access to the page. */
  hasAccess: boolean;
  /** What a web application has set for the field, in place of the stored settings. */
  overrides?: FieldOverrides;
}

type Protocol<P> = Record<keyof P, { request: object; response: object }>;

/** One handler for each request type of the protocol `P`. */
export type Handlers<P extends Protocol<P>, Args extends unknown[] = []> = {
  [Type in keyof P]: (request: P[Type]['request'], ...args: Args) => Promise<P[Type]['response']>;
};
