import type { LanguageInfo } from '../engine/types.ts';
import { getLocale, getMessage } from '../locales/translate.ts';

export interface LanguageOption {
  code: string;
  name: string;
}

/** Names a variety in its own language, as the languages are named: English (Australia). */
function nameVariety({ code, name }: LanguageOption): LanguageOption {
  if (!/^[a-z]{2,3}-[A-Z]{2}$/.test(code)) return { code, name };
  const options = { type: 'language', languageDisplay: 'standard', style: 'short', fallback: 'none' } as const;
  return { code, name: new Intl.DisplayNames(code, options).of(code) ?? name };
}

/** Returns `auto`, then each language followed by its varieties. */
export function getLanguageOptions(languages: LanguageInfo[]): LanguageOption[] {
  const options = languages.flatMap((language) => [language, ...language.varieties.map(nameVariety)]);
  return [{ code: 'auto', name: getMessage('automatic') }, ...options];
}

/** Returns the name of an installed language, or marks `code` as not installed. */
export function getInstalledLanguageName(languages: LanguageInfo[], code: string): string {
  const option = getLanguageOptions(languages).find((candidate) => candidate.code === code);
  return option?.name ?? getMessage('languageNotInstalled', code);
}

/** Returns the name of any language in the interface language, or `code` if the browser has none. */
export function getDisplayName(code: string): string {
  // `Intl.DisplayNames` throws on a malformed tag, and a pack's code can be any string.
  if (!/^[a-z]{2,3}$/.test(code)) return code;
  const name = new Intl.DisplayNames(getLocale(), { type: 'language' }).of(code) ?? code;
  return name === code ? code : name[0].toUpperCase() + name.slice(1);
}
