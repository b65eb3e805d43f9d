import { contentMessages } from '../locales/content.ts';
import { getPrimaryLanguage } from '../text/language-tag.ts';

type Texts = Record<string, string>;

/** Returns one of `texts` in the browser's language or else in English, with `values` in place of `$1` and `$2`. */
export function formatMessage(texts: Texts, ...values: (string | number)[]): string {
  const text = texts[getPrimaryLanguage(navigator.language)] ?? texts.en;
  return text.replace(/\$(\d)/g, (_, position) => String(values[position - 1]));
}

export function getMessage(key: keyof typeof contentMessages, ...values: (string | number)[]): string {
  return formatMessage(contentMessages[key], ...values);
}
