// Every interface text, from which the build writes `_locales`. `$1` and `$2` stand for values.
import { contentMessages } from './content.ts';
import { errorMessages } from './errors.ts';
import { firstRunMessages } from './first-run.ts';
import { manifestMessages } from './manifest.ts';
import { popupMessages } from './popup.ts';

export const LOCALES = ['en', 'et', 'kk', 'ru'] as const;
export type Locale = (typeof LOCALES)[number];

const messages = {
  ...contentMessages,
  ...errorMessages,
  ...manifestMessages,
  ...popupMessages,
  ...firstRunMessages,
} satisfies Record<string, Record<Locale, string>>;

export type MessageKey = keyof typeof messages;

export function buildLocaleFile(locale: Locale): Record<string, { message: string }> {
  return Object.fromEntries(Object.entries(messages).map(([key, texts]) => [key, { message: texts[locale] }]));
}

/** Returns the text for `key`, with each of `values` formatted for `locale`. */
export function formatMessage(locale: Locale, key: MessageKey, values: readonly (string | number)[]): string {
  return messages[key][locale].replace(/\$(\d)/g, (_, position) => values[position - 1]?.toLocaleString(locale) ?? '');
}
