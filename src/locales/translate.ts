// Interface text for the extension's own pages and its background.
import browser from 'webextension-polyfill';
import { formatMessage, type Locale, type MessageKey } from './catalogue.ts';
import { LocalisedError, UserFacingError } from './user-facing-error.ts';

let chosenLocale: Locale | null = null;

/** Sets the language of all later messages. Null selects the one that the browser chose from `_locales`. */
export function setInterfaceLanguage(locale: Locale | null): void {
  chosenLocale = locale;
}

export function getLocale(): Locale {
  return chosenLocale ?? (browser.i18n.getMessage('localeCode') as Locale);
}

/** Returns the text for `key` in the interface language, with `values` formatted for that locale. */
export function getMessage(key: MessageKey, ...values: (string | number)[]): string {
  return formatMessage(getLocale(), key, values);
}

/** Returns a message for `error` in the interface language. */
export function formatError(error: unknown): string {
  if (error instanceof UserFacingError) return getMessage(error.key, ...error.values);
  if (error instanceof LocalisedError) return error.message;
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return getMessage('errorDiskFull');
  return getMessage('errorUnexpected', error instanceof Error ? error.message : String(error));
}
